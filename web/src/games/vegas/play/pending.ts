import { follow, LOTS } from "../city/geometry";
import type { SheetView, Vegas } from "../shapes";
import type { Move } from "./notation";

type Board = Vegas["board"];

/** The number that a write or a copy puts down. */
export function numberOf(move: Move, board: Board): number | undefined {
  if (move.kind === "copy") return board.sheet?.numbers[LOTS.indexOf(move.source)] ?? undefined;
  if (move.kind === "write") return (board.pairs[move.pair - 1]?.number ?? 0) + move.adjustment;
  return undefined;
}

/** The sheet with a move's own piece on it, to show before the server answers. What follows from it comes then. */
export function withMove(sheet: SheetView, move: Move, board: Board): SheetView {
  switch (move.kind) {
    case "write":
    case "copy":
      return { ...sheet, numbers: sheet.numbers.with(LOTS.indexOf(move.lot), numberOf(move, board) ?? null) };
    case "crane":
      return { ...sheet, unbuilt: sheet.unbuilt.filter((lot) => lot !== move.lot) };
    case "ribbon":
      return { ...sheet, ribbons: sheet.ribbons + 1 };
    case "limo":
      return { ...sheet, route: [...sheet.route, ...follow(sheet.route.at(-1) ?? "", move.directions)] };
    case "improve":
      return { ...sheet, improved: { ...sheet.improved, [move.column]: (sheet.improved[move.column] ?? 0) + 1 } };
    case "show":
      return {
        ...sheet,
        shows: { ...sheet.shows, [move.column]: (sheet.shows[move.column] ?? 0) + 1 },
        staged: [...sheet.staged, board.turn?.lot ?? ""],
      };
    default:
      return sheet;
  }
}
