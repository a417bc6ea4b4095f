import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { sortOf } from "./parts";
import type { Scene } from "./scene";

const LEGAL = '.target[data-legal="true"]:not([aria-pressed="true"])';

/** The part of the board where the next choice is made. */
function placeOf({ view, picks, candidates, guide }: Scene): string {
  const sorts = picks.map(({ part }) => sortOf(part));
  const { phase } = view.board;
  if (phase === "place") return sorts.join() === "card" ? ".asara-city" : ".asara-hand";
  if (phase === "buy") return ".asara-stall.open";
  if (phase !== "build") return ".asara-offer";
  const adding = sorts.includes("tile") && guide.details.choices[candidates[0] ?? ""]?.kind === "add";
  return adding ? ".asara-estate.mine" : ".asara-screen";
}

/** Takes the keyboard's focus, and a small screen, to wherever the next choice is made. */
export function useAttention(board: RefObject<HTMLElement>, scene: Scene): void {
  const { view, pace } = scene;
  const place = view.legal_moves.length > 0 ? placeOf(scene) : null;
  const stage = place && { buy: place, build: ".asara-estate.mine" }[view.board.phase as string];

  useEffect(() => {
    if (stage)
      board.current?.querySelector(stage)?.scrollIntoView({ block: "nearest", behavior: pace ? "smooth" : "auto" });
  }, [stage, board, pace]);

  useEffect(() => {
    const focused = document.activeElement;
    const byKeyboard = board.current?.contains(focused) && focused?.matches(".target:focus-visible");
    if (place && byKeyboard) board.current?.querySelector<HTMLElement>(`${place} ${LEGAL}`)?.focus();
  }, [place, board]);
}
