import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import type { TournamentAnswer } from "../api.gen";
import { t } from "../locales";
import { useOwnName } from "../paper/parts";
import type { Followed } from "../paper/useFollowed";
import { GraveButton, useAction } from "../shell/actions";
import { callPlayer } from "../shell/alerts";
import { Form } from "../shell/fields";
import { navigate } from "../shell/router";
import { ownGames, ownTables, pathOf, titleOf } from "./following";

export interface Props {
  tournament: TournamentAnswer;
  change: Followed<TournamentAnswer>["change"];
}

/** The viewer's own part: joining, their tables, and withdrawing. */
export function Entry({ tournament, change }: Props) {
  const { id, status, standings, entrant, takes_newcomers, rounds } = tournament;
  const own = useOwnName();
  const { run, busy, complaint } = useAction();
  useNewTable(tournament);
  const attendance = standings.find((row) => row.entrant === entrant)?.attendance;
  if (status === "over" || (!attendance && !takes_newcomers)) return null;
  const games = ownGames(tournament);
  const join = () => own.join().then(() => change(() => api.post(`${pathOf(id)}/join`)));
  const idle = status === "waiting" ? "waiting" : rounds.at(-1)?.byes.includes(entrant ?? "") ? "bye" : "between";
  return (
    <section class="card stack tournament-entry">
      {games.map(({ round, game }) => (
        <div key={round.number} class="row">
          <strong class="grow">{t("tournaments.you.table", { round: titleOf(round), table: game.number })}</strong>
          {game.table && (
            <a class="button primary" href={`/tables/${game.table}`} data-action="play">
              {t("tournaments.play")}
            </a>
          )}
        </div>
      ))}
      {attendance && (
        <div class="row">
          <p class="grow" role="status">
            {attendance !== "in" ? t(`tournaments.you.${attendance}`) : !games.length && t(`tournaments.you.${idle}`)}
          </p>
          {attendance === "in" && (
            <GraveButton
              label={t("tournaments.withdraw")}
              question={t("tournaments.withdraw.question")}
              action={() => change(() => api.post(`${pathOf(id)}/withdraw`))}
            />
          )}
        </div>
      )}
      {attendance !== "in" && attendance !== "removed" && (
        <Form onSubmit={() => run(join)}>
          {!attendance && status === "playing" && <p>{t("tournaments.join.late")}</p>}
          <div class="row bottom">
            {own.field}
            <button type="submit" class="button primary" data-action="join" aria-busy={busy}>
              {t(attendance ? "tournaments.rejoin" : "tournaments.join")}
            </button>
          </div>
          {complaint}
        </Form>
      )}
    </section>
  );
}

/** Take the player to a table that opens while they wait here, unless they are typing in a dialog. */
function useNewTable(tournament: TournamentAnswer): void {
  const tables = ownTables(tournament);
  const known = useRef(new Set(tables)).current;
  const fresh = tables.find((table) => !known.has(table));
  useEffect(() => {
    if (!fresh) return;
    known.add(fresh);
    callPlayer(t("room.started"), tournament.name);
    if (!document.querySelector(":modal input:focus")) navigate(`/tables/${fresh}`);
  }, [fresh]);
}
