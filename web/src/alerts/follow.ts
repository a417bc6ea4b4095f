import { me } from "../player/me";
import { looking } from "../shell/looking";
import { address } from "../shell/router";
import { settings, spoken } from "../shell/settings";
import { refreshBadge } from "./badge";
import { unlockSound } from "./chime";
import { mayNotify } from "./device";
import { pushing, syncPush } from "./push";

/** From now on, keep the sound unlocked, and the subscription, the icon's count and the notifications up to date. */
export function followAlerts(): void {
  for (const event of ["pointerup", "keydown"]) addEventListener(event, unlockSound, { capture: true });

  let synced = "";
  const sync = () => {
    const wish = JSON.stringify([mayNotify(), me.value?.id, spoken.value]);
    if (wish === synced || !spoken.value) return;
    synced = wish;
    void syncPush();
    void refreshBadge();
  };
  for (const store of [settings, me, spoken, looking]) store.subscribe(sync);
  addEventListener("online", () => pushing.value.state === "failed" && syncPush());

  for (const store of [address, looking]) store.subscribe(refreshBadge);
  for (const store of [address, looking, me]) store.subscribe(dismissSeen);
}

/** A notification has done its job once its table is in view. */
async function dismissSeen(): Promise<void> {
  if (!looking.value || !mayNotify()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications({ tag: location.pathname })) ?? []) each.close();
}
