/** Who this browser is. */

import { api } from "../api/client";
import type { Me } from "../api.gen";
import { Store } from "../shell/store";

export const me = new Store<Me | null>(null);

export async function identify(): Promise<Me | null> {
  me.set(await api.get<Me | null>("/me"));
  return me.value;
}

/** Become a player of this name, unless the browser already is one, as another tab may have made it. */
export async function enrol(name: string): Promise<void> {
  if (await identify()) return;
  await api.post("/players", { name });
  await identify();
}
