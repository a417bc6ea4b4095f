/** What this device needs before it can show a notification. */

import { settings } from "../shell/settings";

export type Need = "https" | "https_and_home_screen" | "home_screen" | "other_browser" | "permission";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function need(): Need | null {
  const isOffered = "Notification" in window && "serviceWorker" in navigator;
  const needsHomeScreen = isIos() && !isInstalled() && !isOffered;
  if (!isSecureContext) return needsHomeScreen ? "https_and_home_screen" : "https";
  if (!isOffered) return needsHomeScreen ? "home_screen" : "other_browser";
  return Notification.permission === "denied" ? "permission" : null;
}

/** Whether the player wants notifications, and the browser allows them. */
export const mayNotify = () => settings.value.notify && !need() && Notification.permission === "granted";

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("/notifications.js");
  return navigator.serviceWorker.ready;
}
