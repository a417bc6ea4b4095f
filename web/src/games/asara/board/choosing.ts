/** Turns a few taps, in whatever order, into one of the legal moves. */

import { useState } from "preact/hooks";
import type { BoardProps } from "../../types";
import type { Asara } from "../shapes";
import { hasParts, isPair, opensPile, PAIR, partsOf, type Sort, sortOf, valuesOf } from "./parts";
import { whyNot } from "./refusals";

export interface Piece {
  part: string;
  /** Which of several equal cards it is. */
  copy?: number;
  /** For an area that was chosen by one of its tiles: the purchase to offer next. */
  next?: string;
}

export interface Choosing {
  picks: Piece[];
  /** The legal moves that have all the picks. */
  candidates: string[];
  /** The picks of one sort, by their names in the notation. */
  picked(sort: Sort): string[];
  isPicked(piece: Piece): boolean;
  canPick(piece: Piece): boolean;
  pick(piece: Piece): void;
  cancel(): void;
}

const namesOf = (pieces: Piece[]) => pieces.map((piece) => piece.part);
const same = (a: Piece, b: Piece) => a.part === b.part && a.copy === b.copy;

export function useChoosing(props: BoardProps<Asara>): Choosing {
  const { view, pending, play, commit, takeBack, explain } = props;
  const moment = `${view.seat} ${view.log.length} ${view.legal_moves.length}`;
  const [chosen, setChosen] = useState({ moment, picks: [] as Piece[] });
  const picks = chosen.moment === moment ? chosen.picks : [];
  const setPicks = (pieces: Piece[]) => setChosen({ moment, picks: pieces });

  const picked = (sort: Sort) => valuesOf(namesOf(picks), sort);
  const movesWith = (pieces: Piece[]) => view.legal_moves.filter((move) => hasParts(move, namesOf(pieces)));

  /** A change of mind also drops the wish for a pair. */
  const without = (dropped: (piece: Piece) => boolean) =>
    picks.filter((piece) => !dropped(piece) && piece.part !== PAIR);

  /** The picks with one more. It takes the place of its like, unless a move has both. */
  function including(piece: Piece): Piece[] {
    const sort = sortOf(piece.part);
    // A second card may be a change of mind or half of a pair. The area tells which.
    const alone = [...picks.slice(-1), piece];
    if (sort === "area" && picked("card").length > 1 && !movesWith(alone).every(isPair)) return alone;
    if (movesWith([...picks, piece]).length > 0) return [...picks, piece];
    return [...without((other) => sortOf(other.part) === sort), piece];
  }

  function add(piece: Piece): void {
    const pieces = including(piece);
    const moves = movesWith(pieces);
    const move = settledMove(moves, namesOf(pieces));
    if (moves.length === 0) {
      explain(whyNot(namesOf(pieces), props));
    } else if (move) {
      setPicks([]);
      // A turn asks once, at its end, so the step that shows hidden tiles does not.
      if (opensPile(move)) commit(move);
      else play(move, ...pieces.flatMap(({ next }) => next ?? []));
    } else {
      setPicks(pieces);
      // To begin another move is to give up the one that awaits confirmation.
      if (pending.length > 0) takeBack();
    }
  }

  function pick(piece: Piece): void {
    const again = picks.find((other) => same(other, piece) && other.next === piece.next);
    if (again) setPicks(without((other) => other === again));
    else add(piece);
  }

  return {
    picks,
    candidates: movesWith(picks),
    picked,
    isPicked: (piece) => picks.some((other) => same(other, piece)),
    canPick: (piece) => movesWith(including(piece)).length > 0,
    pick,
    cancel: () => setPicks([]),
  };
}

export const awaitsTower = ({ picked, candidates }: Choosing) =>
  picked("tile").length > 0 && candidates.some((move) => valuesOf(partsOf(move), "tower").length > 0);

/** The move that the parts spell out, or the only one left. A card's area and a pair's cards are never guessed. */
function settledMove(moves: string[], parts: string[]): string | undefined {
  const count = (names: string[]) => names.filter((name) => name !== PAIR).length;
  const spelt = moves.find((move) => count(partsOf(move)) === count(parts));
  const [only] = moves;
  if (spelt || !only || moves.length > 1) return spelt;
  return isPair(only) || parts.every((name) => sortOf(name) === "card") ? undefined : only;
}
