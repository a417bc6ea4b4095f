import { useRef } from "preact/hooks";
import type { BoardProps } from "../types";
import { useAttention } from "./board/attention";
import { City } from "./board/City";
import { useChoosing } from "./board/choosing";
import { Flights } from "./board/Flights";
import { lastTurnsIn } from "./board/history";
import { Legend } from "./board/Legend";
import { Offer } from "./board/Offer";
import { Prompt } from "./board/Prompt";
import { sortOf } from "./board/parts";
import { Skylines } from "./board/Skylines";
import { ScoreButton, Standings } from "./board/Standings";
import { SceneContext } from "./board/scene";
import { Tray } from "./board/Tray";
import { Workshop } from "./board/Workshop";
import type { Asara } from "./shapes";
import "./board/board.css";
import "./board/areas.css";
import "./board/markets.css";
import "./board/circle.css";
import "./board/skylines.css";
import "./board/standings.css";
import "./board/legend.css";
import "./board/tray.css";
import "./board/offer.css";
import "./board/layout.css";

export function Board(props: BoardProps<Asara>) {
  const { view, guide, pending, sinceMyMove } = props;
  const { phase, turn } = view.board;
  const coming = pending.flatMap((move) => guide.details.choices[move] ?? []);
  const lastTurns = view.result ? [] : lastTurnsIn(sinceMyMove);
  const scene = { ...props, ...useChoosing(props), coming, lastTurns };
  const board = useRef<HTMLDivElement>(null);
  useAttention(board, scene);
  return (
    <SceneContext.Provider value={scene}>
      <Prompt />
      <div
        ref={board}
        class="asara-board"
        data-over={!!view.result}
        data-choosing={view.legal_moves.length > 0 ? phase : undefined}
        data-picked={scene.picks.map(({ part }) => sortOf(part)).join(" ")}
      >
        <Skylines />
        {!view.result && (
          <>
            <Tray />
            <Offer />
            {phase === "build" && turn?.seat === view.seat && <Workshop seat={turn.seat} />}
            <City />
            <ScoreButton />
            <Legend />
          </>
        )}
        <Standings />
        <Flights />
      </div>
    </SceneContext.Provider>
  );
}
