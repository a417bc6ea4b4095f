/** What a tournament's own page and the room's screen have in common. */

import { useEffect, useState } from "preact/hooks";
import { api, serverTime } from "../api/client";
import type { Invitation, TournamentAnswer } from "../api.gen";
import { language, listOf, t } from "../locales";
import { onAClock } from "../locales/time";
import { useLoad } from "../shell/useLoad";
import { pathOf, titleOf } from "./following";

export const figure = (value: number, digits = 2) =>
  value.toLocaleString(language(), { maximumFractionDigits: digits });

export const useInvitation = (id: string) => useLoad(() => api.get<Invitation>(`${pathOf(id)}/invitation`), [id]);

/** How far the tournament has come, or who won it. */
export function Progress({ tournament }: { tournament: TournamentAnswer }) {
  const { status, rounds, planned_rounds, next_round_at, standings } = tournament;
  const latest = rounds.at(-1);
  if (!latest) return <p class="tournament-progress">{t("tournaments.status.waiting")}</p>;
  if (status === "over") {
    const names = listOf(standings.filter(({ rank }) => rank === 1).map(({ name }) => name));
    return <p class="tournament-progress">{t("tournaments.won", { names })}</p>;
  }
  return (
    <p class="tournament-progress">
      {latest.final ? titleOf(latest) : t("tournaments.round_of", { round: latest.number, rounds: planned_rounds })}{" "}
      {next_round_at !== null && <Countdown to={next_round_at} />}
    </p>
  );
}

function Countdown({ to }: { to: number }) {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverTime()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{t("tournaments.next_in", { time: onAClock(Math.max(0, to - now)) })}</span>;
}
