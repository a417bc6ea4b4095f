import type { ComponentChildren } from "preact";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import "./advice.css";

/** What the coach says, below the prompt. */
export function Advice({ children }: { children: ComponentChildren }) {
  return (
    <section class="advice" aria-label={t("advice")} aria-live="polite">
      {children}
    </section>
  );
}

interface LineProps {
  kind: "hint" | "played" | "tried" | "better";
  moves: string[];
  game: GameModule;
  /** Where the steps start. */
  position: Position;
}

/** The steps of one turn, in words. */
export function Line({ kind, moves, game, position }: LineProps) {
  return (
    <p class="advice-line" data-kind={kind}>
      <b>{t(`advice.${kind}`)}</b>
      <span>{moves.map((move) => game.describe(move, position)).join(" → ")}</span>
    </p>
  );
}

/** Scroll to what the coach points at, if it is covered or off the screen. Where not all of it fits, the first wins. */
export function showPointed(): void {
  for (const target of [...document.querySelectorAll(".target[data-highlighted]")].reverse()) {
    const { x, y, width, height } = target.getBoundingClientRect();
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      target.scrollIntoView({ block: "center" });
  }
}
