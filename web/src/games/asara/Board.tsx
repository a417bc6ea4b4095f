import { useRef } from "preact/hooks";
import type { BoardProps } from "../types";
import { useAttention } from "./board/attention";
import { City } from "./board/City";
import { useChoosing } from "./board/choosing";
import { Flights } from "./board/Flights";
import { Prompt } from "./board/Prompt";
import { sortOf } from "./board/parts";
import { Skylines } from "./board/Skylines";
import { Standings } from "./board/Standings";
import { SceneContext } from "./board/scene";
import { Tray } from "./board/Tray";
import type { Asara } from "./shapes";
import "./board/board.css";
import "./board/city.css";
import "./board/skylines.css";
import "./board/standings.css";
import "./board/tray.css";

export function Board(props: BoardProps<Asara>) {
  const { view, guide, pending } = props;
  const coming = pending.flatMap((move) => guide.details.choices[move] ?? []);
  const scene = { ...props, ...useChoosing(props), coming };
  const board = useRef<HTMLDivElement>(null);
  useAttention(board, scene);
  return (
    <SceneContext.Provider value={scene}>
      <div class="asara">
        <Prompt />
        <div
          ref={board}
          class="asara-board"
          style={{ "--players": view.players }}
          data-over={view.is_over}
          data-choosing={view.legal_moves.length > 0 ? view.board.phase : undefined}
          data-picked={scene.picks.map(({ part }) => sortOf(part)).join(" ")}
        >
          <Tray />
          <Skylines />
          <City />
          <Standings />
          <Flights />
        </div>
      </div>
    </SceneContext.Provider>
  );
}
