import type { ReplayAnswer, Review, Turn } from "../api.gen";

/** A judged turn, from where the coach would have played otherwise. */
export interface Decision {
  turn: Turn;
  /** The position from which the two lines start. */
  at: number;
  played: string[];
  best: string[];
}

/** The lines start with the turn, or after the last step they share that revealed something. */
export function decisionOf(outline: ReplayAnswer, review: Review | null, index: number): Decision | null {
  const turn = review?.moves[index];
  if (!turn) return null;
  const parting = turn.events[turn.played.findIndex((move, step) => move !== turn.best[step])];
  const parts = outline.turns[index]?.parts ?? [];
  const part = parts.find((steps) => steps.some((step) => step === parting)) ?? turn.events;
  const [at = 0] = part;
  const shared = turn.events.indexOf(at);
  return { turn, at, played: turn.played.slice(shared, shared + part.length), best: turn.best.slice(shared) };
}

/** The index of the turn that is being played at a position, or -1. */
export const turnAt = ({ turns }: ReplayAnswer, at: number) =>
  turns.findIndex(({ parts }) => parts.some((part) => part.includes(at)));
