/** A sheet as it is tapped in. The browser keeps it, as a phone beside the board soon sleeps. */

import { t } from "../../../locales";
import { remembered } from "../../../shell/store";
import { AVENUES, LOTS, STREETS } from "../city/geometry";
import type { Column, Edition, Side } from "../shapes";

export const [EMPTY, UNBUILT] = [".", "#"];

/** But for `lots`, it has the keys of a score file's player. */
export interface Entry {
  name: string;
  /** What stands on each lot that is not as printed: a number, or `EMPTY` on a crane lot that was built. */
  lots: Record<string, string>;
  borrowed: boolean;
  ribbons: number;
  bonuses: number;
  shows: Partial<Record<Side, number>>;
  improved: Partial<Record<Column, number>>;
  large_hotels: number[];
  golf: number[];
  limo: string;
  projects: number[];
}

export const BLANK: Entry = {
  name: "",
  lots: {},
  borrowed: false,
  ribbons: 0,
  bonuses: 0,
  shows: {},
  improved: {},
  large_hotels: [],
  golf: [],
  limo: "",
  projects: [],
};

export const ownPad = remembered("serai.vegas.pad", { entries: [BLANK] });

/** What has been entered for a shared pad, and is not yet handed in. */
export const sharedDraft = remembered<{ pad: string | null; entries: Entry[] }>("serai.vegas.shared-pad", {
  pad: null,
  entries: [BLANK],
});

export const nameOf = (entry: Entry, seat: number) => entry.name.trim() || t("paper.player", { number: seat + 1 });

export const markOn = (lot: string, { lots }: Pick<Entry, "lots">, { city }: Edition) =>
  lots[lot] ?? (city.cranes.includes(lot) ? UNBUILT : EMPTY);

/** An entry in the form that the server scores. */
export function described({ lots, ...rest }: Entry, edition: Edition) {
  const street = (letter: string) => AVENUES.map((avenue) => markOn(letter + avenue, { lots }, edition)).join(" ");
  return { ...rest, streets: STREETS.map(street) };
}

export const allDescribed = (entries: Entry[], edition: Edition) =>
  entries.map((entry, seat) => described({ ...entry, name: nameOf(entry, seat) }, edition));

/** The entry of a sheet that the server has kept. */
export function entryOf({ streets, ...rest }: Record<string, unknown>): Entry {
  const marks = (streets as string[]).join(" ").match(/\d+|[.#]/g) ?? [];
  const lots = LOTS.map((lot, index) => [lot, marks[index]]).filter(([, mark]) => mark !== UNBUILT);
  return { ...BLANK, ...rest, lots: Object.fromEntries(lots) };
}
