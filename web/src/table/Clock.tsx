import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { inUnits, onAClock } from "../locales/time";
import { Icon } from "../shell/Icon";
import { useTable } from "./context";
import { firstDeadline } from "./seats";

const URGENT = 15;

/** The server's time. The component renders again every second. */
export function useNow(): number {
  const { table } = useTable();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return table.now();
}

export function Clock({ deadline }: { deadline: number }) {
  const left = Math.max(0, Math.floor(deadline - useNow()));
  return (
    <span class="clock" role="timer" aria-label={t("clock.left")} data-urgent={left <= URGENT}>
      <Icon name="clock" />
      {left >= 3600 ? inUnits(left) : onAClock(left)}
    </span>
  );
}

/** The viewer's own clock if it is running, or else the next to run out. */
export function TurnClock() {
  const { answer } = useTable();
  const { players, paused, status } = answer;
  if (paused && status === "playing") return <span class="badge">{t("clock.paused")}</span>;
  const deadline = firstDeadline(players, answer.seats) ?? firstDeadline(players, [...players.keys()]);
  return deadline === null ? null : <Clock deadline={deadline} />;
}
