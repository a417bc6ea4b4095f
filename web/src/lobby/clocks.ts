/** The clocks that a table can have. */

import type { TableAnswer } from "../api.gen";
import { t } from "../locales";
import { inUnits } from "../locales/time";

export type ClockTerms = Pick<TableAnswer, "turn_seconds" | "bank_seconds" | "increment_seconds">;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const NO_CLOCK: ClockTerms = { turn_seconds: null, bank_seconds: null, increment_seconds: 0 };

const aTurn = (turn_seconds: number) => ({ ...NO_CLOCK, turn_seconds });
const bank = (bank_seconds: number, increment_seconds: number) => ({ ...NO_CLOCK, bank_seconds, increment_seconds });

export const CLOCKS: ClockTerms[] = [
  NO_CLOCK,
  ...[1, 2, 5, 10].map((minutes) => aTurn(minutes * MINUTE)),
  bank(5 * MINUTE, 15),
  bank(10 * MINUTE, 30),
  bank(20 * MINUTE, MINUTE),
  ...[1, 2, 3, 7].map((days) => aTurn(days * DAY)),
  bank(3 * DAY, 4 * HOUR),
  bank(3 * DAY, 12 * HOUR),
  bank(7 * DAY, DAY),
];

/** The clock alone, out of all of a table's terms. */
export const clockOf = ({ turn_seconds, bank_seconds, increment_seconds }: ClockTerms): ClockTerms => ({
  turn_seconds,
  bank_seconds,
  increment_seconds,
});

type Limits = Omit<ClockTerms, "increment_seconds">;

export const hasClock = ({ turn_seconds, bank_seconds }: Limits) => (turn_seconds ?? bank_seconds) !== null;

export const isSlow = (terms: Limits) =>
  hasClock(terms) && Math.min(terms.turn_seconds ?? Infinity, terms.bank_seconds ?? Infinity) >= DAY;

export function clockInWords(terms: ClockTerms): string {
  const { turn_seconds, bank_seconds, increment_seconds } = terms;
  const pace = isSlow(terms) ? "slow" : "live";
  if (bank_seconds === null)
    return turn_seconds ? t(`clock.${pace}`, { time: inUnits(turn_seconds) }) : t("clock.none");
  const words = t(`clock.bank.${pace}`, { bank: inUnits(bank_seconds), increment: inUnits(increment_seconds) });
  return turn_seconds ? t("clock.bank.capped", { clock: words, time: inUnits(turn_seconds) }) : words;
}
