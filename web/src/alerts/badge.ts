import { api } from "../api/client";
import type { TableList } from "../api.gen";
import { me } from "../player/me";
import { isInstalled, mayNotify } from "./device";

let latest = 0;

/** Put on the app's icon the number of tables that await the player. While the page is closed, pushes do that. */
export async function refreshBadge(): Promise<void> {
  if (!("setAppBadge" in navigator) || !(isInstalled() || mayNotify())) return;
  const attempt = ++latest;
  try {
    const { tables } = me.value ? await api.get<TableList>("/me/tables") : { tables: [] };
    if (attempt === latest) await navigator.setAppBadge(tables.filter((table) => table.your_turn).length);
  } catch {
    // The count stays as it was until the next occasion.
  }
}
