import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameModule, LogEntry, Position, View } from "../games/types";
import { language, say } from "../locales";
import { RulesDialog } from "../shell/Rules";
import { usePace } from "../shell/settings";
import { PromptContext } from "./PromptBar";
import type { Controls } from "./useControls";
import "./board-host.css";

const NONE: never[] = [];
const refuse = async () => false;

interface Props {
  game: GameModule;
  position: Position;
  /** What the prompt bar says while there is nothing to choose. */
  status: ComponentChildren;
  recent?: LogEntry[];
  highlight?: string[];
  /** Without them, the board is only to be looked at. `useControls` makes them. */
  controls?: Controls;
  /** More for the end of the prompt bar, such as a clock. */
  extras?: ComponentChildren;
  /** What stands below the prompt and stays in view with it, such as a lesson's text. */
  advice?: ComponentChildren;
}

/** The same view, with nothing to do in it. */
export const toLookAt = (view: View): View => ({ ...view, legal_moves: NONE, can_take_back: false });

/** A game's board with its prompt bar and its rules. It needs no table. */
export function BoardHost({ game, position, status, recent, highlight, controls, extras, advice }: Props) {
  const [rules, setRules] = useState<{ topic?: string } | null>(null);
  const pace = usePace();
  const { view, guide, names } = position;
  const prompt = view.legal_moves.length > 0 && guide.prompt ? say(guide.prompt, names) : null;
  const question = controls?.asking ? game.describe(controls.asking, position) : null;

  const openRulesAt = (event: Event) => {
    const topic = (event.target as Element).closest("[data-rules]")?.getAttribute("data-rules");
    if (!topic) return;
    event.preventDefault();
    setRules({ topic });
  };

  return (
    <PromptContext.Provider value={{ prompt, status, question, controls, extras, advice }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the elements within */}
      <div
        class="board-host"
        data-acting={view.legal_moves.length > 0}
        onContextMenu={openRulesAt}
        onKeyDown={(event) => event.key === "?" && openRulesAt(event)}
      >
        <game.Board
          key={`${language()} ${view.seat}`}
          {...position}
          recent={recent ?? NONE}
          pending={controls?.pending ?? NONE}
          highlight={highlight ?? NONE}
          pace={pace}
          play={controls?.play ?? refuse}
          commit={controls?.commit ?? refuse}
          takeBack={controls?.takeBack ?? refuse}
          explain={controls?.explain ?? refuse}
          openRules={(topic) => setRules({ topic })}
        />
      </div>
      {rules && <RulesDialog game={game} view={view} topic={rules.topic} onClose={() => setRules(null)} />}
    </PromptContext.Provider>
  );
}
