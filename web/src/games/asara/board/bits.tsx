/** Small things that stand all over the board. */

import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { seatColour, shortNames } from "../../../table/seats";
import { useScene } from "./scene";

/** A picture, with the words for it. */
export function Fact({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <span role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}

/** A seat's mark: its number, on its colour. */
export function Seal({ seat }: { seat: number }) {
  return (
    <span class="asara-seal" style={{ background: seatColour(seat) }} aria-hidden="true">
      {seat + 1}
    </span>
  );
}

/** A seat's name, cut to about so many letters in a way that keeps it unlike the others. */
export function Name({ seat, width }: { seat: number; width: number }) {
  const { names } = useScene();
  return <bdi title={names[seat]}>{shortNames(names, width)[seat]}</bdi>;
}

/** Opens the rules at a topic. On the board the ? key does that too, so there it is no stop for Tab. */
export function Help({ topic, tabIndex = -1 }: { topic: string; tabIndex?: number }) {
  const { openRules } = useScene();
  const label = t("asara.help", { topic: t(`asara.rules.${topic}`) });
  return (
    <button
      type="button"
      class="asara-help"
      tabIndex={tabIndex}
      aria-label={label}
      title={label}
      onClick={() => openRules(topic)}
    >
      ?
    </button>
  );
}
