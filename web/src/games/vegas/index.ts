import { t } from "../../locales";
import { fetchedPart } from "../../shell/fetched";
import { strategyOf } from "../../strategy";
import type { GameModule } from "../types";
import { Board } from "./Board";
import { Piece } from "./Piece";
import { describe } from "./play/describe";
import { Rules } from "./rules/Rules";
import type { Vegas } from "./shapes";
import { tutorial } from "./tutorial";
import { Working } from "./Working";
import "./art/art.css";

/** A card or a pair, such as `7-crane`. */
function pair(text: string): string {
  const [number, effect] = text.split("-");
  return t("vegas.ui.card", { number, effect });
}

const editor = async () => (await import("./editor")).default;

const vegas: GameModule<Vegas> = {
  Board,
  describe,
  Rules,
  Piece,
  Working,
  tutorial,
  editor,
  pages: {
    strategy: strategyOf("vegas"),
    score: fetchedPart(async () => (await import("./paper")).ScorePad),
    dealer: fetchedPart(async () => (await import("./paper")).NewDealer),
    sheet: fetchedPart(async () => (await import("./paper")).PrintPage),
  },
  formats: { "vegas.pair": pair },
};

export default vegas;
