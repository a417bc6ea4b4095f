/** Sorts the engine's legal moves onto the board's targets, given what the player has picked so far. */

import type { Effect, Vegas, VegasPosition } from "../shapes";
import { adjustTarget, lastTarget, readMove, writeText } from "./notation";

/** The picks that lead up to a move. Only the page knows of them. */
export interface Draft {
  pair?: number;
  adjustment?: number;
  copying?: boolean;
  source?: string;
  swap?: Effect;
}

/** What picking a target does: it plays a move, or changes the draft. */
export interface Offer {
  move?: string;
  gain?: number;
  draft?: Draft;
}

export type Offers = Map<string, Offer>;
type Details = Vegas["details"];

export function offersFor({ view, guide }: VegasPosition, draft: Draft): Offers {
  if (view.legal_moves.length === 0) return new Map();
  const { writes, choices } = guide.details;
  return new Map([...writeOffers(writes, draft), ...choiceOffers(choices, draft)]);
}

function* writeOffers(writes: Details["writes"], draft: Draft): Generator<[string, Offer]> {
  for (const { pair, adjustment, lots, gains } of writes) {
    const samePair = pair === draft.pair;
    const sameAdjustment = adjustment === (draft.adjustment ?? 0);
    if (lots.length === 0) continue;
    if (sameAdjustment) yield [`pair-${pair}`, { draft: { ...draft, pair } }];
    if (adjustment && (samePair || !draft.pair))
      yield [adjustTarget(adjustment), { draft: { ...draft, adjustment: sameAdjustment ? 0 : adjustment } }];
    if (samePair && sameAdjustment)
      for (const [index, lot] of lots.entries())
        yield [`lot-${lot}`, { move: writeText(pair, lot, adjustment), gain: gains[index] }];
  }
}

function* choiceOffers(choices: Details["choices"], draft: Draft): Generator<[string, Offer]> {
  // A lot that can be copied never takes a copy, so the two kinds of offer cannot meet on one lot.
  for (const { move, kind, swap, gain, source } of choices) {
    const played: [string, Offer] = [lastTarget(readMove(move)), { move, gain }];
    if (source) {
      yield ["copy", { draft: { copying: !draft.copying } }];
      if (draft.copying) yield [`lot-${source}`, { draft: { copying: true, source } }];
      if (draft.source === source) yield played;
    } else if (swap) {
      yield [`swap-${kind}`, { draft: draft.swap === kind ? {} : { swap: kind as Effect } }];
      if (draft.swap === kind) yield played;
    } else if (!draft.swap && !draft.copying) yield played;
  }
}

/** The targets that the draft holds. */
export function draftedTargets({ pair, adjustment, copying, source, swap }: Draft): string[] {
  return [
    pair && `pair-${pair}`,
    adjustment && adjustTarget(adjustment),
    copying && "copy",
    source && `lot-${source}`,
    swap && `swap-${swap}`,
  ].filter((name) => typeof name === "string");
}
