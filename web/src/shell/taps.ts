/** Makes a double tap count once, whatever the first tap has brought under the finger. */

import { Store } from "./store";

/** In milliseconds, and in pixels: a tap this soon after another and this near to it is its second half. */
const SOON = 400;
const NEAR = 16;
const ACTIVE = "a, button, summary, label, input, select, dialog, [role=button]";

/** What the first half of the latest double tap landed on. */
export const doubleTapped = new Store<Element | null>(null);

/**
 * A field, or a button marked `data-repeat`: it takes every tap, as long as it took the first. A checkbox does not,
 * as a second tap would undo the first.
 */
function repeaterAt({ target }: Event): Element | null {
  const element = target as Element;
  const found = element.closest("label")?.control ?? element.closest("[data-repeat], input, select");
  return found?.matches("[type=checkbox]") ? null : found;
}

export function guardTaps(): void {
  let first: { tap: MouseEvent; on: Element; repeater: Element | null } | null = null;
  let swallowing = false;

  const isSecond = (tap: MouseEvent) =>
    first !== null &&
    (tap.detail === 2 || tap.timeStamp - first.tap.timeStamp < SOON) &&
    Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) <= NEAR &&
    !(first.repeater && first.repeater === repeaterAt(tap));
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  // The way down decides, as it already moves the focus and closes dialogs.
  const onDown = (tap: MouseEvent) => {
    swallowing = isSecond(tap);
    if (swallowing) swallow(tap);
    else {
      // Text is left alone, so that a double click still selects a word.
      const acts = tap.button === 0 && (tap.target as Element).closest(ACTIVE) !== null;
      first = acts ? { tap, on: tap.target as Element, repeater: repeaterAt(tap) } : null;
    }
  };
  const onClick = (tap: MouseEvent) => {
    const byKeyboard = tap.detail === 0;
    if (!swallowing || byKeyboard) return;
    swallow(tap);
    doubleTapped.set(first?.on ?? null);
  };
  addEventListener("mousedown", onDown, true);
  addEventListener("click", onClick, true);
}
