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
