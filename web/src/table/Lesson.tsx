/** Runs a game's tutorial at a practice table whose seats are all the learner's. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, Refused } from "../api/client";
import { NO_LOG } from "../api/live";
import type { TableAnswer } from "../api.gen";
import type { GameModule, TutorialStep } from "../games/types";
import { t } from "../locales";
import { Question, useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { useTable } from "./context";
import { useFitted } from "./useFitted";
import "./lesson.css";

/** Each seat on a device counts its steps from another multiple of this. */
const STEPS_A_SEAT = 1_000_000;

/** The lesson under way at this table, if there is one. The table keeps its step, so any device can go on with it. */
export function useLesson({ tutorial, describe }: GameModule) {
  const { table, answer, names } = useTable();
  const { run, queue, busy, failure } = useAction();
  const [repliesFit, setRepliesFit] = useState(true);
  const { view, guide, lesson } = answer;
  const steps = tutorial.earlier?.get(answer.edition) ?? tutorial.steps;
  const running = answer.status === "playing" && answer.is_host && answer.seat !== null && lesson !== null;
  const soFar = running ? steps.slice(0, lesson + 1) : [];
  const step = soFar.at(-1);
  const script = soFar.flatMap(({ moves = [] }) => moves);
  const seated = answer.seat === 0;
  const made = answer.step ?? 0;
  const due = seated ? script.slice(made) : [];
  const [next] = due;
  const unscripted = view?.log.some(
    ({ seat, params: { move } }) => seat === 0 && move && !script.includes(String(move)),
  );
  const strayed =
    seated && (!repliesFit || !!unscripted || made > script.length || (!!next && !view?.legal_moves.includes(next)));
  const last = strayed || soFar.length === steps.length;

  const finish = async () => {
    for (const seat of answer.seats.slice(1)) await api.put(`${table.path}/seats/${seat}`, { kind: "easy" });
    await api.patch(table.path, { lesson: null });
  };
  const advance = async () => {
    try {
      await reply(table.path, soFar, step?.replies ?? []);
    } catch (error) {
      if (!(error instanceof Refused) || error.why.code.startsWith("server.")) throw error;
      return setRepliesFit(false);
    }
    await (last ? finish() : api.patch(table.path, { lesson: soFar.length }));
  };
  const played = seated && !strayed && !!step?.moves?.length && !next;
  useEffect(() => void (played && queue(advance)), [played, lesson]);
  useLayoutEffect(() => void (running && table.seat !== 0 && table.connect(0)), [running]);
  useSpot(strayed ? undefined : step);
  if (!step || !view || !guide) return null;

  const move = strayed ? undefined : next;
  const replying = !seated || (played && !failure);
  const label = t(last ? "lesson.play_on" : "lesson.next");
  const wait = replying ? t("lesson.replying") : t("lesson.read_first", { button: label });
  return {
    strip: (
      <LessonText
        text={strayed ? t("lesson.strayed") : t(step.text, step.params)}
        at={soFar.length}
        of={steps.length}
        onSkip={finish}
      />
    ),
    instruction: failure ?? (move ? t("lesson.do", { move: describe(move, { view, guide, names }) }) : wait),
    button: !move && !replying && (
      <button
        type="button"
        class="button primary lesson-next"
        data-action="next"
        onClick={() => run(strayed ? finish : advance)}
      >
        {label}
      </button>
    ),
    highlight: move ? [move] : [],
    busy: busy || replying,
    objection: (moves: string[]) => {
      if (!move) return wait;
      return moves.every((each, index) => each === due[index]) ? null : t("lesson.follow");
    },
  };
}

function LessonText({ text, at, of, onSkip }: { text: string; at: number; of: number; onSkip(): Promise<void> }) {
  const [asking, setAsking] = useState(false);
  const label = t("lesson.leave");
  return (
    <section class="lesson" aria-label={t("lesson")}>
      <progress aria-label={t("lesson")} value={at} max={of} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
      <p ref={useFitted()} aria-live="polite" tabIndex={0}>
        {text}
      </p>
      <button type="button" class="button quiet small" aria-label={label} title={label} onClick={() => setAsking(true)}>
        <Icon name="close" />
      </button>
      {asking && (
        <Question
          label={label}
          question={t("lesson.leave.question")}
          action={onSkip}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

/** Play a step's replies. A seat's `step` tells which it has played already, as before the page was loaded again. */
async function reply(path: string, soFar: TutorialStep[], replies: NonNullable<TutorialStep["replies"]>) {
  const all = soFar.flatMap((step) => step.replies ?? []);
  for (const each of replies) {
    const { step } = await api.get<TableAnswer>(`${path}?seat=${each.seat}&${NO_LOG}`);
    const turn = all.filter(({ seat }) => seat === each.seat).indexOf(each);
    if ((step ?? 0) % STEPS_A_SEAT === turn) await api.post(`${path}/moves`, { ...each, step });
  }
}

/** Outline the part of the board that a step speaks of. */
function useSpot(step: TutorialStep | undefined): void {
  useLayoutEffect(() => {
    const spots = step?.spot ? [...document.querySelectorAll(`.board-host :is(${step.spot})`)] : [];
    for (const spot of spots) spot.setAttribute("data-spot", "");
    return () => {
      for (const spot of spots) spot.removeAttribute("data-spot");
    };
  });
}
