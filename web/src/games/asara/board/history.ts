/** Reads what has happened from the log. */

import type { LogEntry } from "../../types";

/** The parameters of the entries about moves. Each entry has a few of them. */
export interface Facts {
  move?: string;
  area?: string;
  cards?: string[];
  pile?: string;
  tile?: string;
  base?: string;
  turret?: string;
  tower?: number;
  plot?: number;
  count?: number;
  payout?: number;
  prestige?: number;
}

export const factsOf = (entry: LogEntry) => entry.params as Facts;

/** An entry's code, the same for the mover as for the others. */
export const eventOf = ({ code }: LogEntry) => code.replace(/^asara\.|_seen$/g, "");

export interface PastTurn {
  seat: number;
  area: string;
  /** The numbers of the towers that it built on. */
  towers: number[];
  entries: LogEntry[];
}

/** Each seat's last turn among these entries. */
export function lastTurnsIn(log: LogEntry[]): PastTurn[] {
  const turns = new Map<number, PastTurn>();
  for (const entry of log) {
    const { move, area, tower } = factsOf(entry);
    const { seat } = entry;
    if (!move || seat === null) continue;
    if (area) turns.set(seat, { seat, area, towers: [], entries: [] });
    turns.get(seat)?.entries.push(entry);
    if (tower) turns.get(seat)?.towers.push(tower);
  }
  return [...turns.values()];
}

/** What one seat scored at the end of a year, in all and by its source. */
export type YearScore = Record<"seat" | "year" | "prestige" | "towers" | "ornaments" | "lit" | "patronage", number>;

export const yearScoresIn = (log: LogEntry[]) =>
  log.filter((entry) => eventOf(entry) === "year_scored").map(({ params }) => params as YearScore);
