import { browserLanguage, type Language, setLanguage } from "../locales";
import { media, remembered, Store, useStore } from "./store";

/** In milliseconds: how long a piece takes to move, and how long another player's step stays in view. */
export const PACES = {
  slow: { move: 800, dwell: 1700 },
  normal: { move: 450, dwell: 950 },
  fast: { move: 200, dwell: 380 },
  instant: { move: 0, dwell: 0 },
};

export interface Settings {
  language: Language | "auto";
  theme: "auto" | "light" | "dark";
  pace: keyof typeof PACES;
  /** Whether a turn's last step plays itself after a moment, with no confirmation. */
  quick: boolean;
  sound: boolean;
  notify: boolean;
}

export const settings = remembered<Settings>("serai.settings", {
  language: "auto",
  theme: "auto",
  pace: "normal",
  quick: false,
  sound: false,
  notify: false,
});

/** The language whose words are loaded. It is null until the first have come. */
export const spoken = new Store<Language | null>(null);

const reducedMotion = media("(prefers-reduced-motion: reduce)");

export const dwell = () => PACES[settings.value.pace].dwell;

const pace = () => (reducedMotion.value ? 0 : PACES[settings.value.pace].move);

/** The milliseconds that a piece takes to move. */
export function usePace(): number {
  useStore(settings);
  useStore(reducedMotion);
  return pace();
}

/** Make the document follow the settings from now on. */
export function followSettings(): void {
  settings.subscribe(apply);
  reducedMotion.subscribe(apply);
  void apply();
}

async function apply(): Promise<void> {
  const { theme, language } = settings.value;
  document.documentElement.dataset.theme = theme;
  document.documentElement.style.setProperty("--pace", `${pace()}ms`);
  const wanted = language === "auto" ? browserLanguage() : language;
  if (wanted === spoken.value) return;
  await setLanguage(wanted);
  spoken.set(wanted);
}
