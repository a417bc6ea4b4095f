/** Dates and spans of time, in the reader's language. */

import { language } from ".";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A span of time in the largest unit that rounds little away: "2 days", but "47 hours". */
export function inUnits(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds === size || seconds >= 2 * size) ?? ["second", 1];
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(
    Math.floor(seconds / size),
  );
}

/** A moment, given in seconds since 1970. */
export function dateOf(seconds: number, style: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Date(1000 * seconds).toLocaleString(language(), style);
}
