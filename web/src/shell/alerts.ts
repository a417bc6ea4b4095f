/** How the page calls a player whose turn has come. */

import { settings } from "./settings";

/** Browsers offer notifications only over HTTPS and on localhost. */
export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

/** Ask for leave to notify, and resolve to whether it was given. */
export async function allowNotifications(): Promise<boolean> {
  return (await Notification.requestPermission()) === "granted";
}

export function callPlayer(title: string, body: string): void {
  const { sound, notify } = settings.value;
  if (sound) chime();
  if (notify && !document.hasFocus() && canNotify() && Notification.permission === "granted") void show(title, body);
}

/** Phones show a notification only through a service worker. */
async function show(title: string, body: string): Promise<void> {
  await navigator.serviceWorker.register("/notifications.js");
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body, icon: "/icon-192.png", tag: location.pathname, data: location.href });
}

let audio: AudioContext | undefined;

/** Two soft notes, a fifth apart. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + 0.12 * index;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.15, start, 0.005).setTargetAtTime(0, start + 0.03, 0.12);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 1);
  }
}
