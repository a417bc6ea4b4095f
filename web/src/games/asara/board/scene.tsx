/** What every piece of the board can reach, and the target through which a piece is chosen. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AsaraChoice } from "../../../api.gen";
import { Target } from "../../../table/Target";
import type { BoardProps } from "../../types";
import type { Asara } from "../shapes";
import type { Choosing, Piece } from "./choosing";
import type { PastTurn } from "./history";
import { countOf, partsOf, sortOf } from "./parts";

export interface Scene extends BoardProps<Asara>, Choosing {
  /** What the pending moves will do. */
  coming: AsaraChoice[];
  /** The last turn of each rival who has moved since the viewer did. */
  lastTurns: PastTurn[];
}

export const SceneContext = createContext<Scene | null>(null);

export const useScene = () => useContext(SceneContext) as Scene;

/** Whether one of the moves uses this piece. */
export const uses = (moves: string[], { part, copy = 0 }: Piece) => copy < countOf(moves.flatMap(partsOf), part);

interface Props {
  piece: Piece;
  label: string;
  class: string;
  children: ComponentChildren;
}

/** A screen reader hears the label, as prices and slots mean little without their pictures. */
export function Choice({ piece, label, class: classes, children }: Props) {
  const { canPick, isPicked, pick, pending, highlight } = useScene();
  const isPending = uses(pending, piece);
  return (
    <Target
      as="div"
      class={isPending ? `${classes} pending` : classes}
      name={piece.part}
      legal={canPick(piece)}
      selected={isPicked(piece) || isPending}
      highlighted={uses(highlight, piece) && !isPicked(piece)}
      onPick={() => pick(piece)}
    >
      <span class="visually-hidden">{label}</span>
      <span class="asara-picture" aria-hidden="true" title={sortOf(piece.part) === "area" ? undefined : label}>
        {children}
      </span>
    </Target>
  );
}
