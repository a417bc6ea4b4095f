import type { View } from "../../types";
import { type Move, readMove } from "./notation";

/** What a seat did in the last round that closed. */
export interface LatestTurn {
  lots: string[];
  moves: Move[];
}

/** By seat, from the log. */
export function latestTurns({ log, players, is_over }: View): LatestTurn[] {
  const starts = log.flatMap(({ code }, index) => (code === "vegas.round_began" ? [index] : []));
  const told = log.slice(starts.at(is_over ? -1 : -2) ?? log.length);
  return Array.from({ length: players }, (_, seat) => {
    const texts = told.flatMap((entry) =>
      entry.seat === seat && entry.params.move ? [String(entry.params.move)] : [],
    );
    const moves = [...new Set(texts)].map(readMove);
    return { moves, lots: moves.flatMap((move) => (move.kind === "write" || move.kind === "copy" ? [move.lot] : [])) };
  });
}
