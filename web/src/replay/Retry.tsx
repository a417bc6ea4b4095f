/** The player tries any turn of a replay afresh, the coach judges it, and they may play on from it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, inWords } from "../api/client";
import type { Judgement } from "../api.gen";
import { t } from "../locales";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { Advice, Line } from "./Advice";
import { useReplay } from "./context";
import { type Decision, decisionOf, turnAt } from "./decisions";
import { PlayFromHere } from "./PlayFromHere";
import { Reasons } from "./Reasons";
import { Trial, TrialBoard } from "./Trial";
import { costOf, Grade, hasBetter } from "./words";

export function Retry() {
  const { reel, shown, review } = useReplay();
  const [tries, setTries] = useState(0);
  // The deeper look may change its mind meanwhile, but the exercise stays as it was set.
  const [decision] = useState(() => decisionOf(reel.outline, review, turnAt(reel.outline, shown.at)));
  const mistake = decision?.at === shown.at && hasBetter(decision.turn) ? decision : null;
  return <Try key={tries} mistake={mistake} onAgain={() => setTries(tries + 1)} />;
}

function Try({ mistake, onAgain }: { mistake: Decision | null; onAgain(): void }) {
  const { reel, shown, game, names } = useReplay();
  const trial = useMemo(
    () => new Trial(shown, (moves) => api.post(`${reel.path}/attempts`, { position: shown.at, moves })),
    [reel, shown],
  );
  const { moves, complete } = useStore(trial);
  const [playingOn, setPlayingOn] = useState(false);
  const { value: verdict, error } = useLoad(
    async () => (complete ? verdictOn(moves, shown.at, mistake, reel.path) : undefined),
    [complete],
  );
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => again.current?.focus({ preventScroll: true }), [complete]);

  const start = { view: shown.view, guide: shown.guide, names };
  const task = t(mistake ? "replay.retry.task" : "replay.try.task", { name: names[shown.view.seat ?? 0] });
  const buttons = complete && (
    <>
      <button ref={again} type="button" class="button" data-action="retry" onClick={onAgain}>
        {t("replay.retry")}
      </button>
      <button type="button" class="button last" data-action="play-on" onClick={() => setPlayingOn(true)}>
        {t("replay.play_on")}
      </button>
    </>
  );
  const leave = (
    <button type="button" class="button small" data-action="leave-try" onClick={() => reel.go({})}>
      {t("replay.try.leave")}
    </button>
  );
  const status = verdict ? <Outcome verdict={verdict} /> : error ? inWords(error, names) : t("replay.retry.judging");
  const waiting = complete && !verdict && !error;
  return (
    <>
      <TrialBoard {...{ trial, game, names, waiting, status, buttons }} at={shown.at} extras={leave} />
      {verdict && verdict !== "found" && hasBetter(verdict) ? (
        <Reasons verdict={verdict} kind="tried" game={game} position={start} />
      ) : (
        <Advice>
          {!complete && <p class="advice-reason">{task}</p>}
          {complete && <Line kind="tried" moves={moves} game={game} position={start} />}
          {mistake && <Line kind="played" moves={mistake.played} game={game} position={start} />}
        </Advice>
      )}
      {playingOn && <PlayFromHere moves={moves} onClose={() => setPlayingOn(false)} />}
    </>
  );
}

/** The review has judged two of the lines already, and a second search could only disagree with it by chance. */
async function verdictOn(moves: string[], position: number, mistake: Decision | null, path: string) {
  if (moves.join() === mistake?.best.join()) return "found";
  if (moves.join() === mistake?.played.join()) return { ...mistake.turn, played: moves, best: mistake.best };
  return api.post<Judgement>(`${path}/judgements`, { position, moves });
}

function Outcome({ verdict }: { verdict: Judgement | "found" }) {
  const grade = verdict === "found" ? "good" : verdict.grade;
  const text = () => {
    if (verdict === "found") return t("replay.retry.found");
    return grade === "good" ? t("replay.retry.good") : costOf(verdict);
  };
  return (
    <>
      <Grade grade={grade} /> {text()}
    </>
  );
}
