import { useRef } from "preact/hooks";
import { t } from "../../locales";
import { Targets } from "../../table/Target";
import type { BoardProps } from "../types";
import { useAttention } from "./board/attention";
import { Circle } from "./board/Circle";
import { useChoosing } from "./board/choosing";
import { Flights } from "./board/Flights";
import { Market } from "./board/Market";
import { Prompt } from "./board/Prompt";
import { sortOf } from "./board/parts";
import { Service } from "./board/Service";
import { Skylines } from "./board/Skylines";
import { Standings } from "./board/Standings";
import { SceneContext } from "./board/scene";
import { Tray } from "./board/Tray";
import { type Asara, MARKETS, SERVICES } from "./shapes";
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
          data-choosing={view.legal_moves.length > 0 ? view.board.phase : undefined}
          data-picked={scene.picks.map(({ part }) => sortOf(part)).join(" ")}
        >
          <Tray />
          <Skylines />
          <Targets as="div" class="asara-city" label={t("asara.city")}>
            <div class="asara-bazaar">
              {MARKETS.map((kind) => (
                <Market key={kind} kind={kind} />
              ))}
              <Circle />
            </div>
            <div class="asara-services">
              {SERVICES.filter((name) => name in view.board.areas).map((name) => (
                <Service key={name} name={name} />
              ))}
            </div>
          </Targets>
          <Standings />
          <Flights />
        </div>
      </div>
    </SceneContext.Provider>
  );
}
