/** "Try again": the player plays a turn afresh, and the coach judges it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, inWords, Refused } from "../api/client";
import type { Attempt, Judgement } from "../api.gen";
import { t } from "../locales";
import { Store, useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { BoardHost, toLookAt } from "../table/BoardHost";
import type { Frame } from "../table/frames";
import type { Seat } from "../table/turn";
import { useControls } from "../table/useControls";
import { Advice, Line } from "./Advice";
import { useReplay } from "./context";
import { type Decision, decisionOf, turnAt } from "./decisions";
import { type Shown, withLog } from "./reel";
import { costOf, Grade } from "./words";

interface Tried {
  /** The position before each step so far, and the one that stands. */
  frames: Frame[];
  moves: string[];
  /** Whether the last step ends the turn or reveals something. That one is judged, and not played. */
  complete: boolean;
}

/** A seat at a table that only this page knows of. */
class Trial extends Store<Tried> implements Seat {
  private steps = 0;

  constructor(
    private readonly path: string,
    private readonly start: Shown,
  ) {
    super({ frames: [{ ...start, step: 0, recent: [] }], moves: [], complete: false });
  }

  now = () => ({ ...(this.value.frames.at(-1) as Frame), step: this.steps });

  async send(move: string): Promise<void> {
    const { frames, moves } = this.value;
    const { view, guide } = this.now();
    if (guide.committing.includes(move)) return this.change({ moves: [...moves, move], complete: true });
    const { scene, refusal } = await this.attempt(move);
    if (refusal) throw new Refused({ ...refusal, detail: refusal.text });
    if (!scene) return;
    const after = withLog(scene.view, this.start.log);
    const frame = { view: after, guide: scene.guide, step: null, recent: after.log.slice(view.log.length) };
    this.change({ frames: [...frames, frame], moves: [...moves, move] });
  }

  async undo(): Promise<void> {
    this.change({ frames: this.value.frames.slice(0, -1), moves: this.value.moves.slice(0, -1) });
  }

  attempt(move: string): Promise<Attempt> {
    return api.post(`${this.path}/attempts`, { position: this.start.at, moves: [...this.value.moves, move] });
  }

  private change(changes: Partial<Tried>): void {
    this.steps++;
    this.update(changes);
  }
}

export function Retry() {
  const { reel, shown, review } = useReplay();
  const [tries, setTries] = useState(0);
  // The deeper look may change its mind meanwhile, but the exercise stays as it was set.
  const [decision] = useState(() => decisionOf(reel.outline, review, turnAt(reel.outline, shown.at)));
  return decision && <Try key={tries} decision={decision} onAgain={() => setTries(tries + 1)} />;
}

function Try({ decision, onAgain }: { decision: Decision; onAgain(): void }) {
  const { reel, shown, game, names } = useReplay();
  const trial = useMemo(() => new Trial(reel.path, shown), [reel, shown]);
  const { moves, complete } = useStore(trial);
  const frame = trial.now();
  const view = useMemo(() => (complete ? toLookAt(frame.view) : frame.view), [frame.view, complete]);
  const whyNot = async (move: string) => (await trial.attempt(move)).refusal;
  const controls = useControls({ seat: trial, frame: { ...frame, view }, names, whyNot });
  const { value: verdict, error } = useLoad(
    async () => (complete ? verdictOn(moves, decision, reel.path) : undefined),
    [complete],
  );
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => again.current?.focus({ preventScroll: true }), [complete]);

  const start = { view: shown.view, guide: shown.guide, names };
  const advice = (
    <Advice>
      <Line kind="played" moves={decision.played} game={game} position={start} />
      {complete && <Line kind="tried" moves={moves} game={game} position={start} />}
      {!complete && <p class="advice-reason">{t("replay.retry.task", { name: names[decision.turn.seat] })}</p>}
    </Advice>
  );
  const buttons = complete && (
    <button ref={again} type="button" class="button" data-action="retry" onClick={onAgain}>
      {t("replay.retry")}
    </button>
  );
  const better = (
    <button type="button" class="button small" data-action="better" onClick={() => reel.go({ mode: "better" })}>
      {t("replay.show_better")}
    </button>
  );
  const status = verdict ? <Outcome verdict={verdict} /> : error ? inWords(error, names) : t("replay.retry.judging");
  return (
    <div class="table" data-busy={controls.busy || (complete && !verdict && !error)} data-at={shown.at}>
      <BoardHost
        game={game}
        position={{ view, guide: frame.guide, names }}
        recent={frame.recent}
        highlight={complete ? moves.slice(-1) : undefined}
        controls={controls}
        takesMoves
        onlooker
        status={status}
        extras={better}
        buttons={buttons}
      />
      {advice}
    </div>
  );
}

/** The review has judged two of the lines already, and a second search could only disagree with it by chance. */
async function verdictOn(moves: string[], { at, turn, played, best }: Decision, path: string) {
  if (moves.join() === best.join()) return "found";
  if (moves.join() === played.join()) return turn;
  return api.post<Judgement>(`${path}/judgements`, { position: at, moves });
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
