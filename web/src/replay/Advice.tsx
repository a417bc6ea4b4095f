import { type ComponentChildren, createContext } from "preact";
import { createPortal } from "preact/compat";
import { useContext } from "preact/hooks";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import "./advice.css";

/** Where the coach speaks. */
export const AdviceSlot = createContext<HTMLElement | null>(null);

/** What the coach says, in the strip beside the prompt. */
export function Advice({ children, button }: { children: ComponentChildren; button?: ComponentChildren }) {
  const slot = useContext(AdviceSlot);
  const advice = (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="advice" aria-label={t("advice")} aria-live="polite" tabIndex={0}>
        {children}
      </section>
      {button}
    </>
  );
  return slot && createPortal(advice, slot);
}

interface LineProps {
  kind: "hint" | "played" | "tried" | "tempting" | "better" | "best";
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
