import { Store } from "./store";

const IDLE_AFTER = 5 * 60_000;

/** Whether someone is looking at the page: it is in view, and has been used in the last few minutes. */
export const looking = new Store(!document.hidden);

let idle = 0;

function stir(): void {
  clearTimeout(idle);
  if (!document.hidden) idle = setTimeout(() => looking.set(false), IDLE_AFTER);
  if (looking.value === document.hidden) looking.set(!document.hidden);
}

for (const event of ["visibilitychange", "pointerdown", "pointermove", "keydown"]) {
  document.addEventListener(event, stir, { capture: true, passive: true });
}
stir();
