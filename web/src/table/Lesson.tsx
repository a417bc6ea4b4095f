/** Runs a game's tutorial at a practice table whose seats are all the learner's. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { api } from "../api/client";
import type { TableAnswer } from "../api.gen";
import type { Tutorial, TutorialStep } from "../games/types";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { useTable } from "./context";
import { markOf, setMark, useMark } from "./marks";
import "./lesson.css";

/** Each seat on a device counts its steps from another multiple of this. */
const STEPS_A_SEAT = 1_000_000;

const keyOf = (id: string) => `/tables/${id} lesson`;

export const beginLesson = (id: string) => setMark(keyOf(id), 0);

export const isLesson = (id: string) => markOf(keyOf(id)) !== undefined;

interface Lesson {
  advice: VNode;
  highlight: string[];
  /** Whether the other seats are replying. */
  busy: boolean;
  objection(moves: string[]): string | null;
}

/** The lesson under way at this table, if there is one. */
export function useLesson({ steps }: Tutorial): Lesson | null {
  const { table, answer } = useTable();
  const at = useMark(keyOf(answer.id));
  const { run, busy, complaint } = useAction();
  const step = answer.status === "playing" ? steps[at ?? -1] : undefined;
  const soFar = steps.slice(0, (at ?? 0) + 1);
  const due = soFar.flatMap(({ moves = [] }) => moves).slice(answer.step ?? 0);

  const finish = async () => {
    for (const seat of answer.seats.slice(1)) await api.put(`${table.path}/seats/${seat}`, { kind: "easy" });
    setMark(keyOf(answer.id), undefined);
  };
  const advance = async () => {
    await reply(table.path, soFar, step?.replies ?? []);
    if (soFar.length === steps.length) await finish();
    else setMark(keyOf(answer.id), soFar.length);
  };
  const played = !!step?.moves?.length && due.length === 0;
  useEffect(() => void (played && run(advance)), [played, at]);
  useSpot(step);
  if (!step) return null;

  const advice = (
    <section class="lesson" aria-label={t("lesson")}>
      <p aria-live="polite">{t(step.text)}</p>
      {complaint}
      <div class="row">
        <progress class="grow" aria-label={t("lesson")} value={soFar.length} max={steps.length} />
        <button type="button" class="button quiet small" onClick={() => run(finish)}>
          {t("lesson.leave")}
        </button>
        {due.length === 0 && (!played || complaint) && (
          <button type="button" class="button primary small" data-action="next" onClick={() => run(advance)}>
            {t(soFar.length === steps.length ? "lesson.play_on" : "lesson.next")}
          </button>
        )}
      </div>
    </section>
  );
  const objection = (moves: string[]) => {
    if (due.length === 0) return t("lesson.read_first");
    return moves.every((move, index) => move === due[index]) ? null : t("lesson.follow");
  };
  return { advice, highlight: due.slice(0, 1), busy: busy || (played && !complaint), objection };
}

/** Play a step's replies. A seat's `step` tells which it has played already, as before the page was loaded again. */
async function reply(path: string, soFar: TutorialStep[], replies: NonNullable<TutorialStep["replies"]>) {
  const all = soFar.flatMap((step) => step.replies ?? []);
  for (const each of replies) {
    const { step } = await api.get<TableAnswer>(`${path}?seat=${each.seat}`);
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
