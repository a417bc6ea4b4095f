import { t } from "../../../locales";
import { type Column, signed, type VegasPosition, valuesOf } from "../shapes";
import { type Move, readMove } from "./notation";
import { numberOf } from "./pending";

const COMPASS: Record<string, string> = { n: "north", e: "east", s: "south", w: "west" };

/** A move in words, then its cost and what comes of it. */
export function describe(text: string, position: VegasPosition): string {
  const move = readMove(text);
  const { view } = position;
  const action = t(`vegas.move.${move.kind}`, {
    ...move,
    ...(move.kind === "limo" && {
      first: COMPASS[move.directions.charAt(0)],
      second: COMPASS[move.directions.charAt(1)],
    }),
    number: numberOf(move, view.board),
    boxes: view.edition.ribbons.refusal,
  });
  return [move.swap ? t("vegas.move.swap", { action }) : action, ...outcomes(text, move, position)].join(" · ");
}

function outcomes(text: string, move: Move, { view, guide: { details } }: VegasPosition): string[] {
  const { cost = 0, gain = 0, debts = 0 } = figuresOf(text, move, details);
  const passes = details.casinos_passed?.[text] ?? [];
  const opening = move.kind === "write" || move.kind === "copy" ? details.openings[move.lot] : undefined;
  return [
    move.kind === "improve" && improvement(move.column, view),
    passes.length > 0 && t("vegas.outcome.passes", { lots: passes, count: passes.length }),
    cost > 0 && t("vegas.outcome.cost", { cost }),
    opening?.golf && t(`vegas.outcome.${opening.golf}`),
    opening?.hotel && t(`vegas.outcome.${opening.hotel}`),
    debts !== 0 && t("vegas.outcome.debts", { change: signed(debts), count: Math.abs(debts) }),
    gain !== 0 && t("vegas.outcome.points", { change: signed(gain), count: Math.abs(gain) }),
  ].filter((outcome) => typeof outcome === "string");
}

function improvement(column: Column, { edition, board }: VegasPosition["view"]): string {
  const step = board.sheet?.improved[column] ?? 0;
  return valuesOf(edition, column)
    .slice(step, step + 2)
    .join(" → ");
}

function figuresOf(
  text: string,
  move: Move,
  { writes, choices }: VegasPosition["guide"]["details"],
): { cost?: number; gain?: number; debts?: number } {
  if (move.kind !== "write") return choices.find((choice) => choice.move === text) ?? {};
  const write = writes.find(({ pair, adjustment }) => pair === move.pair && adjustment === move.adjustment);
  return { cost: write?.cost, gain: write?.gains[write.lots.indexOf(move.lot)] };
}
