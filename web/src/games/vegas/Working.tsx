/** How each line of a final score came about. The points are the engine's: these are the figures behind them. */

import { t } from "../../locales";
import type { WorkingProps } from "../types";
import { STREETS } from "./city/geometry";
import { fewNames } from "./rivals/captions";
import { type Column, unspent, type Vegas, valuesOf } from "./shapes";
import { countOf, publicSheets, type Sheet } from "./sheet";

export function Working({ seat, line, ...position }: WorkingProps<Vegas>) {
  const sheets = publicSheets(position, []);
  const own = sheets[seat];
  const levelWith = (test: (other: Sheet) => boolean) => sheets.filter((other) => other !== own && test(other));
  const phrases = (own && LINES[line]?.(own, levelWith)) ?? [];
  return phrases.length > 0 ? <span>{phrases.join(" · ")}</span> : null;
}

type Phrases = (own: Sheet, levelWith: (test: (other: Sheet) => boolean) => Sheet[]) => string[];

const worthOf = ({ position, sheet }: Sheet, column: Column) =>
  valuesOf(position.view.edition, column)[sheet.improved[column] ?? 0];

/** "3 large × 5", for each of these columns that the sheet scores. */
const products =
  (...columns: Column[]) =>
  (own: Sheet) =>
    columns.flatMap((column) => {
      const count = countOf(column, own.position.view.edition, own.sheet, own.standing);
      return count ? t(`vegas.working.${column}`, { count, value: worthOf(own, column) }) : [];
    });

const tied = (prize: string, others: Sheet[]) =>
  others.length > 0 ? t("vegas.working.tied", { prize, others: fewNames(others) }) : prize;

const LINES: Record<string, Phrases> = {
  projects: ({ position, sheet }) =>
    position.view.board.projects.flatMap(({ name }, pile) =>
      sheet.projects[pile] ? `${t(`vegas.project.${name}`)} ${sheet.projects[pile]}` : [],
    ),
  ribbons: ({ sheet, standing: { ribbon_place } }, levelWith) => [
    tied(
      t(`vegas.place.${ribbon_place ?? "none"}`, { unspent: unspent(sheet) }),
      levelWith(({ standing }) => ribbon_place !== null && standing.ribbon_place === ribbon_place),
    ),
  ],
  shows: ({ position, sheet }) =>
    (["left", "right"] as const).flatMap((side) => {
      const count = sheet.shows[side];
      return count
        ? t("vegas.working.shows", { count, side, value: position.view.edition.shows[side].values[count] })
        : [];
    }),
  hotels: products("large", "small"),
  streaks: (own, levelWith) => [
    t("vegas.working.lengths", { lengths: own.standing.streaks.join(" + ") }),
    ...STREETS.filter((street) => own.standing.leads.includes(street)).map((street) =>
      tied(
        t("vegas.working.longest", { street, value: worthOf(own, "streak") }),
        levelWith(({ standing }) => standing.leads.includes(street)),
      ),
    ),
  ],
  golf: products("par3", "par4", "par5"),
  limo: products("vip", "fountain", "stranded"),
  debt: ({ position, standing: { debts, money } }) => [
    t("vegas.working.debt", { debts: debts.total, money, loan: position.view.board.loan }),
  ],
};
