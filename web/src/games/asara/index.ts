import { strategyOf } from "../../strategy";
import type { GameModule } from "../types";
import { Board } from "./Board";
import { Piece } from "./Piece";
import { ScorePad } from "./pad/ScorePad";
import { Rules } from "./rules/Rules";
import type { Asara } from "./shapes";
import { tutorial } from "./tutorial";
import { Working } from "./Working";
import { describe, formats } from "./words";

const editor = async () => (await import("./editor")).default;

export default {
  Board,
  describe,
  Rules,
  Piece,
  Working,
  tutorial,
  editor,
  formats,
  pages: { strategy: strategyOf("asara"), score: ScorePad },
} satisfies GameModule<Asara>;
