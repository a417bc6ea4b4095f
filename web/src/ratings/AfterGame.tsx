import { api } from "../api/client";
import type { RatingChanges } from "../api.gen";
import { Climb, NextLevel } from "../ladder/Climb";
import { useLadder } from "../ladder/levels";
import { t } from "../locales";
import { useLoad } from "../shell/useLoad";
import { useTable } from "../table/context";
import { EloChange } from "./Elo";

/** At a larger table only the viewer's own change is shown. */
const MOST_SHOWN = 4;

/** What a finished game did to the ratings, and for someone who played bots alone, their next opponent. */
export function AfterGame() {
  const { players, seats, result } = useTable().answer;
  const bots = players.filter(({ kind }) => kind === "bot").length;
  const faced = seats.length === 1 && bots > 0 && bots === players.length - 1;
  return (
    <div class="after-game">
      {result?.rated && <Changes />}
      {faced && <NextRung bots={bots} />}
    </div>
  );
}

function Changes() {
  const { table, answer, names } = useTable();
  const changes = useLoad(() => api.get<RatingChanges>(`${table.path}/ratings`)).value?.changes ?? [];
  const shown = changes.flatMap((change, seat) =>
    change && (changes.length <= MOST_SHOWN || answer.seats.includes(seat)) ? { change, seat } : [],
  );
  if (shown.length === 0) return null;
  return (
    <ul class="rating-changes plain-list" aria-label={t("rating.changes")}>
      {shown.map(({ change, seat }) => (
        <li key={seat}>
          <a href={`/players/${answer.players[seat]?.id}`}>
            <bdi>{names[seat]}</bdi>
          </a>
          <EloChange {...change} />
        </li>
      ))}
    </ul>
  );
}

function NextRung({ bots }: { bots: number }) {
  const { game } = useTable().answer;
  const ladder = useLadder(game);
  if (!ladder) return null;
  return (
    <>
      <Climb {...ladder} brief />
      <NextLevel {...{ game, ladder, bots }} />
    </>
  );
}
