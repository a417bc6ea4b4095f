import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Controls } from "./controls";

/** The kinds of target, by which comes first when several are on offer. */
const ORDER = ["borrow", "lot-", "limo-", "column-", "ribbon", "pair-"];

/** When the choice moves to another part of the board, the keyboard's focus follows it. */
export function useAttention(board: RefObject<HTMLElement>, { offers, draft }: Controls, round: number) {
  const names = [...offers.keys()];
  const kind = ORDER.find((prefix) => names.some((name) => name.startsWith(prefix)));
  const byKeyboard = useRef(false);

  useEffect(() => {
    const note = (event: Event) => {
      byKeyboard.current = event.type === "keydown";
    };
    const events = ["keydown", "pointerdown"];
    for (const type of events) addEventListener(type, note, true);
    return () => {
      for (const type of events) removeEventListener(type, note, true);
    };
  }, []);

  const focusIsFree = () => document.activeElement === document.body || board.current?.contains(document.activeElement);

  useEffect(() => {
    const target = kind && board.current?.querySelector<HTMLElement>(`[data-target^="${kind}"][data-legal="true"]`);
    if (target && byKeyboard.current && focusIsFree()) target.focus({ preventScroll: true });
  }, [kind, round, draft.pair, draft.adjustment, draft.swap]);
}
