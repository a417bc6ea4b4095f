import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LiveTable } from "../api/live";
import type { Presence, TableAnswer } from "../api.gen";

export interface AtTable {
  table: LiveTable;
  answer: TableAnswer;
  presence: Presence | null;
  /** Whether the answer is the table as it stands. */
  live: boolean;
  names: string[];
  /** Whether this is the room's screen, which shows no seat's secrets. */
  screen: boolean;
}

export const TableContext = createContext<AtTable | null>(null);

/** The table that the page is at. */
export function useTable(): AtTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("This is only for a table's page");
  return table;
}
