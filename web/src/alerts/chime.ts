import { settings } from "../shell/settings";

let audio: AudioContext | undefined;

/** Browsers keep a page silent until it starts its audio in answer to a tap or a key, and again after each load. */
export function unlockSound(): void {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/** Two soft notes, a fifth apart. Before the first tap it plays nothing, as the notes would all sound at that tap. */
export function chime(): void {
  unlockSound();
  if (!audio || (audio.state !== "running" && !navigator.userActivation.hasBeenActive)) return;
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
