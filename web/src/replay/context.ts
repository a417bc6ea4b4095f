import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Review, TableResult } from "../api.gen";
import type { GameModule } from "../games/types";
import type { Reel, Shown } from "./reel";

export interface AtReplay {
  reel: Reel;
  shown: Shown;
  game: GameModule;
  names: string[];
  /** What the game counted for at its table. An upload has none. */
  result: TableResult | null;
  /** The report so far. */
  review: Review | null;
  /** The seat whose decisions the report and the graph dwell on. */
  focus: number;
  setFocus(seat: number): void;
  /** Close the notes, if they lie over the board. */
  showBoard(): void;
}

/** With more players than this, only some have a line of their own, and the list of moves is one player's. */
export const FEW = 4;

export const ReplayContext = createContext<AtReplay | null>(null);

export const useReplay = () => useContext(ReplayContext) as AtReplay;
