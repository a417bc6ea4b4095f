/** Why a target is unavailable. Where the pick stands for a move, the engine gives the rule that forbids it. */

import { say, t } from "../../../locales";
import type { Effect, VegasPosition } from "../shapes";
import { writeText } from "./notation";
import type { Draft } from "./offers";

type Reason = { move: string } | { text: string };

const because = (key: string, params = {}): Reason => ({ text: t(`vegas.why.${key}`, params) });

/** The effect that the player is about to use, once the number is written. */
export function effectAtHand({ view: { board } }: VegasPosition, draft: Draft): Effect | undefined {
  return draft.swap ?? board.pairs[(board.turn?.pair ?? 0) - 1]?.effect;
}

/** There is no reason where the target has no part in the choice at hand: it then tells what it is. */
export function whyNot(name: string, about: string, position: VegasPosition, draft: Draft): Reason | undefined {
  const { board, legal_moves } = position.view;
  if (legal_moves.length === 0 || board.phase === "vote") return undefined;
  const [kind, part = ""] = name.startsWith("adjust") ? ["adjust"] : name.split("-");
  if (kind === "adjust" || kind === "copy" || kind === "swap")
    return whyNoBonus(kind === "swap" ? part : kind, position);
  if (board.turn?.pair) return whyNoEffect(kind, part, position, draft);
  if (kind === "pair") return whyNoPair(Number(part), position, draft);
  if (kind !== "lot") return undefined;
  return draft.pair ? { move: writeText(draft.pair, part, draft.adjustment) } : because("pair", { about });
}

function whyNoPair(pair: number, { view, guide }: VegasPosition, draft: Draft) {
  const number = (view.board.pairs[pair - 1]?.number ?? 0) + (draft.adjustment ?? 0);
  return because(guide.details.writes.some((write) => write.pair === pair) ? "adjustable" : "nowhere", { number });
}

function whyNoEffect(kind: string | undefined, part: string, position: VegasPosition, draft: Draft) {
  if (draft.copying && kind === "lot")
    return draft.source ? { move: `copy ${draft.source} ${part}` } : because("source");
  const effect = effectAtHand(position, draft);
  const attempt = (move: string) => ({ move: draft.swap ? `swap ${move}` : move });
  if (kind === "ribbon") return attempt("ribbon");
  if (kind === "column") return attempt(`${part in position.view.edition.shows ? "show" : "improve"} ${part}`);
  return kind === "lot" && effect === "crane" ? attempt(`crane ${part}`) : because("written");
}

/** A bonus that the engine does not refuse lacks only this one adjustment. */
function whyNoBonus(bonus: string, { guide, names }: VegasPosition): Reason {
  const refusal = guide.details.bonus_refusals.all ?? guide.details.bonus_refusals[bonus];
  return refusal ? { text: say(refusal, names) } : because("adjust_nowhere");
}
