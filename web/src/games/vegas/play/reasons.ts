/** Why a target is unavailable. Where the pick stands for a move, the engine gives the rule that forbids it. */

import { t } from "../../../locales";
import { type Effect, unspent, type VegasPosition } from "../shapes";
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
  if (kind === "adjust" || kind === "copy" || kind === "swap") return whyNoBonus(kind, part, position);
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

function whyNoBonus(bonus: "adjust" | "copy" | "swap", effect: string, position: VegasPosition): Reason {
  const { sheet, turn } = position.view.board;
  const cost = position.guide.details.bonus_cost;
  if (turn?.bonus) return because("one_bonus");
  if (cost === null) return because("no_bonus");
  if (sheet && unspent(sheet) < cost) return because("boxes", { cost, have: unspent(sheet) });
  if (bonus === "adjust") return because(turn?.pair ? "adjust_first" : "adjust_nowhere");
  if (!turn?.pair) return because("write_first");
  if (bonus === "copy") return because("copy_nowhere");
  return because(effect === effectAtHand(position, {}) ? "own_effect" : `no_${effect}`);
}
