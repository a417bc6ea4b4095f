/** How an open page calls a player whose turn has come. */

import { chime } from "../alerts/chime";
import { mayNotify, worker } from "../alerts/device";
import { pushing } from "../alerts/push";
import { language } from "../locales";
import { looking } from "./looking";
import { settings } from "./settings";

export function callPlayer(title: string, body: string): void {
  if (settings.value.sound) chime();
  const isPushed = pushing.value.state === "on" && !looking.value;
  if (!mayNotify() || document.hasFocus() || isPushed) return;
  const note = { title, body, path: location.pathname, lang: language() };
  void worker().then(({ active }) => active?.postMessage(note));
}
