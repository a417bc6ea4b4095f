import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { TableChanges } from "../api.gen";
import { useAction } from "../shell/actions";
import { useTable } from "./context";

/** The host's changes to a table, saved in order. `terms` shows those on their way, and none that was refused. */
export function useChanges() {
  const { table, answer } = useTable();
  const [unsaved, setUnsaved] = useState<TableChanges[]>([]);
  const { queue, busy, complaint } = useAction();
  const change = async (changes: TableChanges) => {
    setUnsaved((all) => [...all, changes]);
    await queue(() => api.patch(table.path, changes));
    setUnsaved((all) => all.slice(1));
  };
  const terms: typeof answer = Object.assign({}, answer, ...unsaved);
  return { terms, change, saving: busy, complaint };
}

export type Changes = ReturnType<typeof useChanges>;
