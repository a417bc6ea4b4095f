import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameModule, LogEntry, Position, View } from "../games/types";
import { language, say } from "../locales";
import { RulesDialog } from "../shell/Rules";
import { usePace } from "../shell/settings";
import { PromptContext } from "./PromptBar";
import { sinceMyMove } from "./since";
import type { Controls } from "./useControls";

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
  /** Whether the prompt bar has the slots for a turn. A spectator has controls, for their notes, but no turns. */
  takesMoves?: boolean;
  /** What the prompt bar says in place of the game's own prompt, as for a hint. */
  instruction?: ComponentChildren;
  /** Whether only the highlighted move is on offer, as in a lesson. */
  scripted?: boolean;
  /** More for the end of the prompt's text, such as a clock. */
  extras?: ComponentChildren;
  /** Buttons for the prompt bar's two slots, while the board has none of its own. */
  buttons?: ComponentChildren;
  onlooker?: boolean;
  standIn?(seat: number): void;
}

/** The same view, with nothing to do in it. */
export const toLookAt = (view: View): View => ({ ...view, legal_moves: NONE, can_take_back: false });

/** A game's board with its prompt bar and its rules. It needs no table. */
export function BoardHost({ game, position, recent, highlight, controls, onlooker, standIn, ...bar }: Props) {
  const [rules, setRules] = useState<{ topic?: string } | null>(null);
  const pace = usePace();
  const { view, guide, names } = position;
  const prompt = view.legal_moves.length > 0 && guide.prompt ? say(guide.prompt, names) : null;
  const question = controls?.asking ? game.describe(controls.asking, position) : null;

  const since = useMemo(() => sinceMyMove(view), [view.log, view.seat]);

  const openRulesAt = (event: Event) => {
    const topic = (event.target as Element).closest("[data-rules]")?.getAttribute("data-rules");
    if (!topic) return;
    event.preventDefault();
    setRules({ topic });
  };

  return (
    <PromptContext.Provider value={{ ...bar, prompt, question, controls }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the elements within */}
      <div
        class="board-host"
        data-acting={view.legal_moves.length > 0}
        data-scripted={bar.scripted}
        onContextMenu={openRulesAt}
        onKeyDown={(event) => event.key === "?" && openRulesAt(event)}
      >
        <game.Board
          key={`${language()} ${view.seat}`}
          {...position}
          recent={recent ?? NONE}
          sinceMyMove={since}
          onlooker={onlooker}
          standIn={standIn}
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
