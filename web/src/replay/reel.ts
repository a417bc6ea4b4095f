/** Where a replay stands, and the position on show, which follows it as quickly as the server answers. */

import { api } from "../api/client";
import type { Hidden, ReplayAnswer, ReplayLog, Scene } from "../api.gen";
import type { Guide, LogEntry, View } from "../games/types";
import { Store } from "../shell/store";

/** A seat's view, or everything revealed. */
export type Viewpoint = number | "all";
/** The game as it went, the coach's better move, or the player's own try at a turn. */
export type Mode = "watch" | "better" | "retry";

export interface Place {
  at: number;
  viewpoint: Viewpoint;
}

export interface Shown extends Place {
  view: View;
  guide: Guide;
  secrets: Hidden[] | null;
  recent: LogEntry[];
  /** The whole game's, from this viewpoint. */
  log: LogEntry[];
}

interface State extends Place {
  mode: Mode;
  playing: boolean;
  shown: Shown | null;
  error?: unknown;
}

/** Keeps a long scrub within the server's limit on requests. */
const PAUSE_BETWEEN_FETCHES = 30;

export const withLog = (view: View, log: LogEntry[]): View => ({
  ...view,
  log_from: 0,
  log: [...log.slice(0, view.log_from), ...view.log],
});

export class Reel extends Store<State> {
  readonly path: string;
  private readonly logs = new Map<Viewpoint, LogEntry[]>();
  private fetching = false;

  constructor(
    readonly outline: ReplayAnswer,
    private readonly simultaneous: boolean,
    start: Place,
  ) {
    super({ ...start, mode: "watch", playing: false, shown: null });
    this.path = `/replays/${outline.id}`;
    this.go({});
  }

  /** Whether the position on show is the one that was asked for. */
  get arrived(): boolean {
    const { at, viewpoint, shown } = this.value;
    return shown?.at === at && shown.viewpoint === viewpoint;
  }

  /** The positions worth stopping at. When all move at once, a seat sees nothing of the others' steps. */
  stops(viewpoint = this.value.viewpoint): number[] {
    const { steps, length } = this.outline;
    const seen = steps.filter(({ seat }) => !this.simultaneous || viewpoint === "all" || seat === viewpoint);
    return [...seen.map(({ position }) => position), length];
  }

  go(wish: Partial<Pick<State, "at" | "viewpoint" | "mode" | "playing">>): void {
    const { at, viewpoint } = { ...this.value, ...wish };
    const stop = this.stops(viewpoint).find((position) => position >= at) ?? this.outline.length;
    const playing = !!wish.playing && stop < this.outline.length;
    this.update({ mode: "watch", ...wish, at: stop, playing, error: undefined });
    void this.follow();
  }

  step(by: number, playing = false): void {
    const stops = this.stops();
    this.go({ at: stops[stops.indexOf(this.value.at) + by] ?? this.value.at, playing });
  }

  /** Go to a seat's move, in a view that shows what they knew. */
  visit(at: number, seat: number, mode: Mode = "watch"): void {
    this.go({ at, mode, viewpoint: this.value.viewpoint === "all" ? "all" : seat });
  }

  private async follow(): Promise<void> {
    if (this.fetching) return;
    this.fetching = true;
    try {
      while (!this.arrived) {
        this.update({ shown: await this.fetch(this.value) });
        await new Promise((resume) => setTimeout(resume, PAUSE_BETWEEN_FETCHES));
      }
    } catch (error) {
      this.update({ error, playing: false });
    }
    this.fetching = false;
  }

  private async fetch({ at, viewpoint, shown }: State): Promise<Shown> {
    const query = viewpoint === "all" ? "revealed=true" : `seat=${viewpoint}`;
    const [{ view, guide, secrets }, log] = await Promise.all([
      api.get<Scene>(`${this.path}/positions/${at}?${query}`),
      this.logs.get(viewpoint) ?? api.get<ReplayLog>(`${this.path}/log?${query}`).then((answer) => answer.log),
    ]);
    this.logs.set(viewpoint, log);
    const stops = this.stops(viewpoint);
    const isNext = shown?.viewpoint === viewpoint && stops[stops.indexOf(shown.at) + 1] === at;
    const recent = isNext ? log.slice(shown.view.log.length, view.log_from) : [];
    return { at, viewpoint, view: withLog(view, log), guide, secrets, recent, log };
  }
}
