/** Shows a table's positions one at a time, slowly enough for the eye to follow what the others do. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LiveTable } from "../api/live";
import type { Guide, LogEntry, View } from "../games/types";
import { dwell } from "../shell/settings";
import { Store, useStore } from "../shell/store";

/** A longer queue plays faster, so that a table of bots is never far behind. */
const PATIENT_QUEUE = 12;

export interface Frame {
  view: View;
  guide: Guide;
  step: number | null;
  /** The log entries that came with the board's last change. */
  recent: LogEntry[];
}

interface Showing {
  frame: Frame | null;
  /** Whether later positions are waiting. */
  behind: boolean;
}

class Projector extends Store<Showing> {
  private queue: Frame[] = [];
  private timer = 0;

  push(view: View, guide: Guide, step: number | null): void {
    const last = this.queue.at(-1) ?? this.value.frame;
    if (last?.view === view && last.guide === guide && last.step === step) return;
    if (last?.view.seat !== view.seat) {
      this.stop();
      this.queue = [{ view, guide, step, recent: [] }];
    } else {
      const recent = last.view.board === view.board ? last.recent : view.log.slice(last.view.log.length);
      this.queue.push({ view, guide, step, recent });
    }
    if (this.timer) this.update({ behind: true });
    else this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private advance(): void {
    this.timer = 0;
    let { frame } = this.value;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const worthWatching = next.recent.length > 0 && next.recent !== frame?.recent;
      frame = next;
      if (worthWatching && next.view.legal_moves.length === 0 && dwell() > 0 && !document.hidden) {
        this.timer = setTimeout(() => this.advance(), dwell() * Math.min(1, PATIENT_QUEUE / this.queue.length));
        break;
      }
    }
    this.set({ frame, behind: this.queue.length > 0 });
  }
}

/** The position to show now. */
export function useFrames(table: LiveTable): Showing {
  const projector = useMemo(() => new Projector({ frame: null, behind: false }), [table]);
  useLayoutEffect(() => {
    const follow = () => {
      const { view, guide, step = null } = table.value.answer ?? {};
      if (view && guide) projector.push(view, guide, step);
    };
    follow();
    const unsubscribe = table.subscribe(follow);
    return () => {
      unsubscribe();
      projector.stop();
    };
  }, [table, projector]);
  return useStore(projector);
}
