import { dateOf } from "../locales/time";

/** A day of the club's, which is the same date wherever the reader is. */
export const inWords = (day: string) => dateOf(Date.parse(day) / 1000, { dateStyle: "full", timeZone: "UTC" });
