/** Who this browser is. */

import { api } from "../api/client";
import type { DeviceList, Me } from "../api.gen";
import { Store } from "../shell/store";

/** `name.guest` in each language: the name of someone who played against bots without giving one. */
const PLACEHOLDERS = ["Guest", "訪客", "ゲスト"];

export const me = new Store<Me | null>(null);

export async function identify(): Promise<Me | null> {
  me.set(await api.get<Me | null>("/me"));
  return me.value;
}

/** Whether the browser is still the player that the page shows. If it was signed out, the page loads again. */
export async function isStillMe(): Promise<boolean> {
  const shown = me.value?.id;
  if (!shown || (await identify())?.id === shown) return true;
  location.reload();
  return false;
}

/** Whether to ask for a name before others see this person. */
export const needsName = () => !me.value || PLACEHOLDERS.includes(me.value.name);

/** Become a player of this name. A browser that already is one, as another tab may have made it, keeps a real name. */
export async function enrol(name: string): Promise<void> {
  if (!(await identify())) await api.post("/players", { name });
  else if (needsName() && name.trim() && !PLACEHOLDERS.includes(name)) await api.patch("/me", { name });
  else return;
  await identify();
}

export const loadDevices = () => api.get<DeviceList>("/me/devices");
