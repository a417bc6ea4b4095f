import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { awaitsTower } from "./choosing";
import type { Scene } from "./scene";

const LEGAL = '.target[data-legal="true"]:not([aria-pressed="true"])';

const awaitsArea = ({ picked }: Scene) => picked("card").length > 0 && picked("area").length === 0;

/** The part of the board where the next choice is made. */
function placeOf(scene: Scene): string {
  switch (scene.view.board.phase) {
    case "place":
      return awaitsArea(scene) ? ".asara-city" : ".asara-hand";
    case "buy":
      return ".asara-stall.open";
    case "build":
      return awaitsTower(scene) ? ".asara-workshop" : ".asara-screen";
    default:
      return ".asara-offer";
  }
}

/** Takes the keyboard's focus to wherever the next choice is made. */
export function useAttention(board: RefObject<HTMLElement>, scene: Scene): void {
  const { view, picks, pending } = scene;
  const place = view.legal_moves.length > 0 && placeOf(scene);
  const byKeyboard = useKeyboardInUse();
  const find = (selector: string) => board.current?.querySelector<HTMLElement>(selector);

  useLayoutEffect(() => {
    const focused = document.activeElement;
    const free = focused === document.body || board.current?.contains(focused);
    if (place && byKeyboard.current && free && !find(place)?.contains(focused)) find(`${place} ${LEGAL}`)?.focus();
  }, [place, picks.length, pending.length, view.log.length]);
}

function useKeyboardInUse() {
  const inUse = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const note = ({ type }: Event) => {
      inUse.current = type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return inUse;
}
