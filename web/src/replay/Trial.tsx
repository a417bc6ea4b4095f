/** A board on which one turn is played for the coach, at a table that only this page knows of. */

import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { Refused } from "../api/client";
import type { Attempt } from "../api.gen";
import type { GameModule, Guide, View } from "../games/types";
import { Store, useStore } from "../shell/store";
import { BoardHost, toLookAt } from "../table/BoardHost";
import type { Frame } from "../table/frames";
import type { Seat } from "../table/turn";
import { useControls } from "../table/useControls";
import { withLog } from "./reel";

interface Tried {
  /** The position before each step so far, and the one that stands. */
  frames: Frame[];
  moves: string[];
  /** Whether the last step ends the turn or reveals something. That one is judged, and not played. */
  complete: boolean;
}

export class Trial extends Store<Tried> implements Seat {
  private steps = 0;

  constructor(
    readonly start: { view: View; guide: Guide },
    private readonly ask: (moves: string[]) => Promise<Attempt>,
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
    const after = withLog(scene.view, this.start.view.log);
    const frame = { view: after, guide: scene.guide, step: null, recent: after.log.slice(view.log.length) };
    this.change({ frames: [...frames, frame], moves: [...moves, move] });
  }

  async undo(): Promise<void> {
    this.change({ frames: this.value.frames.slice(0, -1), moves: this.value.moves.slice(0, -1) });
  }

  attempt = (move: string) => this.ask([...this.value.moves, move]);

  private change(changes: Partial<Tried>): void {
    this.steps++;
    this.update(changes);
  }
}

interface Props extends Pick<ComponentProps<typeof BoardHost>, "status" | "extras" | "buttons"> {
  trial: Trial;
  game: GameModule;
  names: string[];
  at: number;
  /** Whether the coach is thinking. */
  waiting: boolean;
  /** Steps to point at on the board as it was at the start, in place of the player's own. */
  solution?: string[];
}

export function TrialBoard({ trial, names, at, waiting, solution, ...host }: Props) {
  const { moves, complete } = useStore(trial);
  const frame = { ...trial.now(), ...(solution && { ...trial.start, recent: [] }) };
  const ended = complete || waiting || !!solution;
  const view = useMemo(() => (ended ? toLookAt(frame.view) : frame.view), [frame.view, ended]);
  const whyNot = async (move: string) => (await trial.attempt(move)).refusal;
  const controls = useControls({ seat: trial, frame: { ...frame, view }, names, whyNot });
  return (
    <div class="table" data-busy={controls.busy || waiting} data-at={at}>
      <BoardHost
        {...host}
        position={{ view, guide: frame.guide, names }}
        recent={frame.recent}
        highlight={solution ?? (complete ? moves.slice(-1) : undefined)}
        controls={ended ? undefined : controls}
        takesMoves={!ended}
        onlooker
      />
    </div>
  );
}
