/** Keeps the browser's push subscription, and the server's copy of it, in step with the player's wish. */

import { api } from "../api/client";
import type { OwnAlerts } from "../api.gen";
import { language } from "../locales";
import { me } from "../player/me";
import { Store } from "../shell/store";
import { mayNotify, worker } from "./device";

/** While it is `waiting`, the subscription is being made, or the browser is no player yet. */
export const pushing = new Store<{ state: "off" | "waiting" | "on" | "failed"; error?: unknown }>({ state: "off" });

export const loadOwnAlerts = () => api.get<OwnAlerts>("/me/alerts");

/** Tabs take turns at it, so that none drops a subscription that another has just made. */
export async function syncPush(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  await navigator.locks.request("serai.push", async () => {
    const isWanted = mayNotify();
    if (pushing.value.state !== "on" || !isWanted) pushing.set({ state: isWanted ? "waiting" : "off" });
    try {
      if (!isWanted) await unsubscribe();
      else if (me.value) await subscribe();
    } catch (error) {
      if (isWanted) pushing.set({ state: "failed", error });
    }
  });
}

/** A subscription that the server does not know is dead, or is another player's or another club's. */
async function subscribe(): Promise<void> {
  const [{ pushManager }, { push_key, subscribed }] = await Promise.all([worker(), loadOwnAlerts()]);
  if (!subscribed) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: push_key });
  await api.put("/me/alerts/push", { ...subscription.toJSON(), language: language() });
  pushing.set({ state: "on" });
}

async function unsubscribe(): Promise<void> {
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  if (me.value) await api.delete("/me/alerts/push");
}
