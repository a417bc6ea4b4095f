import type { ComponentChildren } from "preact";
import type { TournamentAnswer, TournamentGame, TournamentRound } from "../api.gen";
import { listOf, t } from "../locales";
import { nameOf } from "./following";
import { figure } from "./parts";

interface Props {
  tournament: TournamentAnswer;
  round: TournamentRound;
  /** What can be done with a game. */
  actions?(game: TournamentGame): ComponentChildren;
}

/** A round's tables, each with its seats in the order of play. */
export function Round({ tournament, round, actions }: Props) {
  return (
    <>
      <ul class="plain-list tournament-games">
        {round.games.map((game) => (
          <li key={game.number} data-game={`${round.number}.${game.number}`}>
            <div class="row">
              <h3>{t("tournaments.table", { table: game.number })}</h3>
              <span class="muted">
                {t(`tournaments.source.${game.source ?? (game.finished ? "played" : "playing")}`)}
              </span>
            </div>
            <ol class="plain-list">
              {game.seats.map(({ entrant, score, place, forfeited, points, played_score }, seat) => (
                <li key={seat} data-first={place === 1 && !forfeited}>
                  <bdi class="grow">{nameOf(tournament, entrant)}</bdi>
                  {forfeited && <span class="badge">{t("tournaments.forfeited")}</span>}
                  {played_score !== null && <span class="muted">{t("tournaments.was", { score: played_score })}</span>}
                  {score !== null && <span title={t("tournaments.column.score")}>{score}</span>}
                  {points !== null && (
                    <span class="tournament-gain" title={t("tournaments.column.points")}>
                      {entrant && `+${figure(points)}`}
                    </span>
                  )}
                </li>
              ))}
            </ol>
            {actions && <div class="row">{actions(game)}</div>}
          </li>
        ))}
      </ul>
      {round.byes.length > 0 && (
        <p>{t("tournaments.byes", { names: listOf(round.byes.map((entrant) => nameOf(tournament, entrant))) })}</p>
      )}
      {round.sealed && <p class="muted">{t("tournaments.sealed")}</p>}
    </>
  );
}
