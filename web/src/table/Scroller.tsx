import type { ComponentChildren } from "preact";

/** A box that scrolls, and stays at its end as more is added there. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <div>{children}</div>
    </div>
  );
}
