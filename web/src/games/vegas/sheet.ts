/** All that belongs to one seat, gathered for the parts that draw it. */

import { shortNames } from "../../table/seats";
import type { Move } from "./play/notation";
import type { Column, Edition, SheetView, Standing, VegasPosition } from "./shapes";

export interface Sheet {
  position: VegasPosition;
  seat: number;
  name: string;
  sheet: SheetView;
  standing: Standing;
  /** The moves of the latest turn, which stay marked. */
  latest: Move[];
}

export type Ranked = Sheet & { rank: number };

/** Every seat's sheet as the round began, with its turn in the round before. */
export function publicSheets(position: VegasPosition, turns: Move[][]): Sheet[] {
  return position.view.board.sheets.flatMap((sheet, seat) => {
    const standing = position.guide.details.standings[seat];
    return standing
      ? [{ position, seat, name: position.names[seat] ?? "", sheet, standing, latest: turns[seat] ?? [] }]
      : [];
  });
}

/** The same sheets, with names of about this many letters that are still all different. */
export function shortened(sheets: Sheet[], letters: number): Sheet[] {
  const names = shortNames(sheets[0]?.position.names ?? [], letters);
  return sheets.map((each) => ({ ...each, name: names[each.seat] ?? each.name }));
}

/** The sheets from first to last, each with its rank. Until the game is over, equal totals share one. */
export function ranked(sheets: Sheet[]): Ranked[] {
  const rankOf = ({ position, seat, standing }: Sheet) =>
    position.view.result?.ranks[seat] ?? 1 + sheets.filter((other) => other.standing.total > standing.total).length;
  return sheets.map((each) => ({ ...each, rank: rankOf(each) })).sort((a, b) => a.rank - b.rank);
}

/** How many times a sheet scores a column's value. The ribbons' prize has no count. */
export function countOf(column: Column, { city }: Edition, sheet: SheetView, standing: Standing): number | undefined {
  switch (column) {
    case "large":
    case "small":
      return sheet[`${column}_hotels`].length;
    case "streak":
      return standing.leads.length;
    case "par3":
    case "par4":
    case "par5":
      return sheet.holes.filter((avenue) => `par${city.pars[avenue - 1]}` === column).length;
    case "vip":
    case "fountain":
      return sheet.served.filter((lot) => city[column].includes(lot)).length;
    case "stranded":
      return standing.moves_home;
    default:
      return undefined;
  }
}
