/** One seat's turn: its pending moves, its one confirmation, and its take-backs. */

import type { Guide, View } from "../games/types";
import { Store } from "../shell/store";

/** Where a turn's moves go: a live table, or anything else that can answer them. */
export interface Seat {
  /** The position as it stands. `step` changes with each move and take-back. */
  now(): { view: View; guide: Guide; step: number | null };
  /** Each resolves once `now` shows the result, and throws if it is refused. */
  send(move: string): Promise<void>;
  undo(): Promise<void>;
}

interface State {
  stage: "idle" | "asking" | "sending";
  /** The moves that are chosen but not yet played. The first is for `step`. */
  moves: string[];
  step: number | null;
}

const IDLE: State = { stage: "idle", moves: [], step: null };

export const forcedMove = ({ legal_moves }: View) => (legal_moves.length === 1 ? legal_moves[0] : undefined);

export class Turn extends Store<State> {
  private answer: ((confirmed: boolean) => void) | null = null;

  constructor(private readonly seat: Seat) {
    super(IDLE);
  }

  /** Play moves in order, asking once before the first that commits. Resolves to whether all were played. */
  async play(moves: string[], confirmed = false): Promise<boolean> {
    if (this.value.stage === "sending") return false;
    this.drop();
    for (const [index, move] of moves.entries()) {
      const { guide, step } = this.seat.now();
      const rest = { moves: moves.slice(index), step };
      if (!confirmed && guide.committing.includes(move)) {
        this.set({ stage: "asking", ...rest });
        confirmed = await new Promise<boolean>((resolve) => {
          this.answer = resolve;
        });
        if (!confirmed) return false;
      }
      await this.sending(rest, () => this.seat.send(move));
    }
    this.set(IDLE);
    return true;
  }

  confirm(): void {
    this.answer?.(true);
    this.answer = null;
  }

  /** Drop the move that awaits confirmation. */
  drop(): void {
    if (!this.answer) return;
    this.answer(false);
    this.answer = null;
    this.set(IDLE);
  }

  /** Undo the player's last choice, with the forced steps that followed from it. */
  async takeBack(): Promise<boolean> {
    const { stage } = this.value;
    const { view, step } = this.seat.now();
    if (stage === "sending") return false;
    if (stage === "asking" && !forcedMove(view)) {
      this.drop();
      return true;
    }
    if (!view.can_take_back) return false;
    this.drop();
    await this.sending({ moves: [], step }, async () => {
      do await this.seat.undo();
      while (forcedMove(this.seat.now().view) && this.seat.now().view.can_take_back);
    });
    this.set(IDLE);
    return true;
  }

  private async sending(chosen: Omit<State, "stage">, send: () => Promise<void>): Promise<void> {
    this.set({ stage: "sending", ...chosen });
    try {
      await send();
    } catch (error) {
      this.set(IDLE);
      throw error;
    }
  }
}
