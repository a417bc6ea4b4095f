import type { View } from "../../types";
import { type Move, readMove } from "./notation";

/** The log's entries since the last round that closed began, which tell all of that round. */
function latestEntries({ log, is_over }: View): View["log"] {
  const starts = log.flatMap(({ code }, index) => (code === "vegas.round_began" ? [index] : []));
  return log.slice(starts.at(is_over ? -1 : -2) ?? log.length);
}

/** By seat, the moves of the last round that closed. */
export function latestTurns(view: View): Move[][] {
  const told = latestEntries(view);
  return Array.from({ length: view.players }, (_, seat) => {
    const texts = told.flatMap((entry) =>
      entry.seat === seat && entry.params.move ? [String(entry.params.move)] : [],
    );
    return [...new Set(texts)].map(readMove);
  });
}

/** The lots that these moves gave a number. */
export const writtenLots = (moves: Move[]) =>
  moves.flatMap((move) => (move.kind === "write" || move.kind === "copy" ? [move.lot] : []));
