/** Reads a move's text, to draw it and to find the targets that make it. What is legal comes from the engine. */

import type { Column, Side } from "../shapes";

export type Move = { swap?: boolean } & (
  | { kind: "write"; pair: number; lot: string; adjustment: number }
  | { kind: "copy"; source: string; lot: string }
  | { kind: "crane"; lot: string }
  | { kind: "improve"; column: Column }
  | { kind: "show"; column: Side }
  | { kind: "limo"; directions: string }
  | { kind: "ribbon" | "done" | "refuse" | "borrow" | "decline" }
);

export function readMove(text: string): Move {
  const [kind, first = "", second = "", third = "0"] = text.split(" ");
  switch (kind) {
    case "swap":
      return { ...readMove(text.slice("swap ".length)), swap: true };
    case "write":
      return { kind, pair: Number(first), lot: second, adjustment: Number(third) };
    case "copy":
      return { kind, source: first, lot: second };
    case "crane":
      return { kind, lot: first };
    case "limo":
      return { kind, directions: first };
    case "improve":
    case "show":
      return { kind, column: first } as Move;
    default:
      return { kind } as Move;
  }
}

export const adjustTarget = (adjustment: number) => `adjust${withSign(adjustment)}`;

export const writeText = (pair: number, lot: string, adjustment = 0) =>
  adjustment ? `write ${pair} ${lot} ${withSign(adjustment)}` : `write ${pair} ${lot}`;

const withSign = (adjustment: number) => (adjustment > 0 ? `+${adjustment}` : `${adjustment}`);

/** The target whose pick plays the move. */
export function lastTarget(move: Move): string {
  if ("lot" in move) return `lot-${move.lot}`;
  if ("column" in move) return `column-${move.column}`;
  return move.kind === "limo" ? `limo-${move.directions}` : move.kind;
}

/** All the targets that a player picks to make the move. */
export function targetsOf(move: Move): string[] {
  const targets = [lastTarget(move)];
  if (move.swap) targets.push(`swap-${move.kind}`);
  if (move.kind === "copy") targets.push("copy", `lot-${move.source}`);
  if (move.kind === "write") targets.push(`pair-${move.pair}`, adjustTarget(move.adjustment));
  return targets;
}
