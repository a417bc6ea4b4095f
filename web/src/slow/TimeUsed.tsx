/** The time that each player has used, and what is left in their bank. */

import { useRef } from "preact/hooks";
import { api } from "../api/client";
import type { SeatClock, SeatClocks } from "../api.gen";
import { t } from "../locales";
import { onAClock } from "../locales/time";
import { useLoad } from "../shell/useLoad";
import { useNow } from "../table/Clock";
import { useTable } from "../table/context";

type Reading = SeatClock & { at: number };

/** By seat. They are read again whenever a clock starts or stops, and the last reading stays until then. */
export function useSeatClocks(): Reading[] {
  const { table, answer } = useTable();
  const { status, paused, view, players } = answer;
  const running = [status, paused, view?.to_act, players.map(({ level, deadline }) => level ?? deadline)].join();
  const read = async () => {
    const { seats } = await api.get<SeatClocks>(`${table.path}/clocks`);
    return seats.map((clock) => ({ ...clock, at: table.now() }));
  };
  const last = useRef<Reading[]>([]);
  last.current = useLoad(read, [table, running]).value ?? last.current;
  return last.current;
}

export function TimeUsed({ clock }: { clock: Reading | undefined }) {
  const now = useNow();
  if (!clock || clock.used === null) return null;
  const run = clock.running ? Math.max(0, now - clock.at) : 0;
  return (
    <p class="muted time-used">
      <span>{t("clock.used", { time: onAClock(clock.used + run) })}</span>
      {clock.bank !== null && <span>{t("clock.in_bank", { time: onAClock(Math.max(0, clock.bank - run)) })}</span>}
    </p>
  );
}
