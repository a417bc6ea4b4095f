import type { ComponentChildren } from "preact";
import { createPortal } from "preact/compat";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { useReplay } from "./context";
import "./advice.css";

/** What the coach says, in the strip beside the prompt. */
export function Advice({ children }: { children: ComponentChildren }) {
  const { adviceSlot } = useReplay();
  const advice = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="advice" aria-label={t("advice")} aria-live="polite" tabIndex={0}>
      {children}
    </section>
  );
  return adviceSlot && createPortal(advice, adviceSlot);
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
    <span class="advice-line" data-kind={kind}>
      <b>{t(`advice.${kind}`)}</b>
      <span>{moves.map((move) => game.describe(move, position)).join(" → ")}</span>
    </span>
  );
}
