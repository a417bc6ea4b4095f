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
  return counted(Math.floor(seconds / size), unit);
}

export const inDays = (days: number) => counted(days, "day");

/** A span of time as a clock shows it: "4:05", or from an hour up its two largest units. */
export function onAClock(seconds: number): string {
  const whole = Math.floor(seconds);
  if (whole < 3600) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  const [[large, size], [small, part]] = whole < 86_400 ? [UNITS[1], UNITS[2]] : [UNITS[0], UNITS[1]];
  return `${counted(Math.floor(whole / size), large, "narrow")} ${counted(Math.floor((whole % size) / part), small, "narrow")}`;
}

const counted = (count: number, unit: string, unitDisplay: "long" | "narrow" = "long") =>
  new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay }).format(count);

/** A moment, given in seconds since 1970. */
export function dateOf(seconds: number, style: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Date(1000 * seconds).toLocaleString(language(), style);
}
