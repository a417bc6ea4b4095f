/** The API's types under the names that the board uses. */

import type {
  VegasBoard,
  VegasDetails,
  VegasEdition,
  VegasPairView,
  VegasSheetView,
  VegasStanding,
} from "../../api.gen";
import type { BoardProps, Position } from "../types";

export interface Vegas {
  board: VegasBoard;
  details: VegasDetails;
  edition: VegasEdition;
}

export type Edition = VegasEdition;
export type PairView = VegasPairView;
export type SheetView = VegasSheetView;
export type Standing = VegasStanding;
export type Props = BoardProps<Vegas>;
export type VegasPosition = Position<Vegas>;
export type Effect = PairView["effect"];
export type Column = keyof Edition["columns"];
export type Side = keyof Edition["shows"];

export const EFFECTS: Effect[] = ["crane", "improve", "ribbon", "limo", "show"];
export const CASINOS = ["vip", "fountain", "money"] as const;
export type Casino = (typeof CASINOS)[number];

export const unspent = (sheet: Pick<SheetView, "ribbons" | "spent">) => sheet.ribbons - sheet.spent;

/** A change, with its sign. */
export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** A score, with a true minus sign. */
export const figure = (value: number) => String(value).replace("-", "−");

/** A column's values as they are printed. The ribbons' have three prizes each. */
export const valuesOf = (edition: Edition, column: Column) =>
  edition.columns[column].map((value) => [value].flat().map(figure).join("/"));
