import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inWords } from "../api/client";
import type { BoardProps } from "../games/types";
import { type Message, say, t } from "../locales";
import { settings } from "../shell/settings";
import { useStore } from "../shell/store";
import { doubleTapped } from "../shell/taps";
import type { Frame } from "./frames";
import { forcedMove, type Seat, Turn } from "./turn";

/** Long enough to see a forced step coming, and for another tab to finish taking it back. */
const FORCED_DELAY = 250;
/** With confirmation off: how long a turn's last step can still be taken back. */
export const GRACE = 2000;

/** All that makes a board playable. */
export interface Controls extends Pick<BoardProps, "pending" | "play" | "commit" | "takeBack" | "explain"> {
  /** The move that awaits confirmation. */
  asking: string | null;
  confirm(): void;
  /** Whether that move will play itself. */
  counting: boolean;
  canTakeBack: boolean;
  /** Whether a move is on its way, so that no other can be chosen. */
  busy: boolean;
  /** Why the last thing that was tried cannot be done. */
  note: string | null;
  dismissNote(): void;
}

interface Options {
  /** It must keep its identity. */
  seat: Seat;
  /** The position on show. It has no legal moves while the seat may not play. */
  frame: Frame;
  names: string[];
  whyNot(move: string): Promise<Message | null>;
  /** A reason to hold back moves that the rules allow, as a lesson has. */
  objection?(moves: string[]): string | null;
}

export function useControls({ seat, frame, names, whyNot, objection }: Options): Controls {
  const turn = useMemo(() => new Turn(seat), [seat]);
  const { stage, moves, step } = useStore(turn);
  const [note, setNote] = useState<string | null>(null);
  const { view, guide } = frame;
  const forced = forcedMove(view);

  const report = (error: unknown) => {
    setNote(inWords(error, names));
    return false;
  };
  const tooSoon = () => (turn.value.stage === "sending" ? t("turn.sending") : null);
  const play = async (chosen: string[], confirmed = false) => {
    const objected = tooSoon() ?? objection?.(chosen) ?? null;
    setNote(objected);
    return view.legal_moves.length > 0 && !objected && turn.play(chosen, confirmed).catch(report);
  };

  // What was about to be confirmed lapses when another tab or a stand-in bot has moved.
  const lapsed = stage === "asking" && (step !== frame.step || view.legal_moves.length === 0);
  useLayoutEffect(() => void (lapsed && turn.drop()), [lapsed, turn]);
  // That a tap came too soon is still news when the step before it arrives.
  useLayoutEffect(() => setNote((said) => (said === t("turn.sending") ? said : null)), [frame.step]);

  const tried = useRef<number | null>(null);
  const free = stage === "idle" && forced !== undefined && !objection?.([forced]);
  // A step that plays itself is tried once, so that a refusal does not repeat for ever.
  const due = free && (guide.committing.includes(forced) || tried.current !== frame.step);
  useEffect(() => {
    if (!due) return;
    const playForced = () => {
      tried.current = frame.step;
      turn.play([forced]).catch(report);
    };
    const timer = setTimeout(playForced, guide.committing.includes(forced) ? 0 : FORCED_DELAY);
    return () => clearTimeout(timer);
  }, [due, forced, frame.step, turn]);

  const counting = useStore(settings).quick && stage === "asking" && !lapsed;
  useLayoutEffect(() => {
    if (!counting) return;
    const timer = setTimeout(() => turn.confirm(), GRACE);
    const unsubscribe = doubleTapped.subscribe(() => doubleTapped.value?.closest(".target") && turn.confirm());
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [counting, moves, turn]);

  const canTakeBack = view.can_take_back || (stage === "asking" && !forced);
  return {
    // The socket may show a move before its request is answered.
    pending: step === frame.step ? moves : moves.slice(1),
    asking: stage === "asking" && !lapsed ? (moves[0] ?? null) : null,
    counting,
    canTakeBack,
    busy: stage === "sending" || due,
    note,
    dismissNote: () => setNote(null),
    play: (...chosen) => play(chosen),
    commit: (move) => play([move], true),
    confirm: () => turn.confirm(),
    takeBack: async () => {
      setNote(tooSoon());
      return canTakeBack && turn.takeBack().catch(report);
    },
    explain: (why) => {
      const objected = tooSoon() ?? objection?.([]);
      if (objected) setNote(objected);
      else if ("code" in why) setNote(say(why, names));
      else if ("text" in why) setNote(why.text);
      else whyNot(why.move).then((refusal) => setNote(refusal && say(refusal, names)), report);
    },
  };
}
