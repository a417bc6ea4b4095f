/** Following a tournament, and what it means for the viewer. */

import type { TournamentAnswer, TournamentGame, TournamentRound } from "../api.gen";
import { t } from "../locales";
import { useFollowed } from "../paper/useFollowed";

const EVERY = 3000;

/** A tournament's address in the page is also its path below `/api`. */
export const pathOf = (id: string) => `/tournaments/${id}`;

/** A tab that is out of sight follows too, so that it can call its player to the next round. */
export const useTournament = (path: string) => useFollowed<TournamentAnswer>(path, { every: EVERY, unseen: true });

export interface Fixture {
  round: TournamentRound;
  game: TournamentGame;
}

/** The viewer's games that are not over, the latest last. */
export const ownGames = ({ rounds, entrant }: TournamentAnswer): Fixture[] =>
  rounds.flatMap((round) =>
    round.games
      .filter(({ finished, seats }) => !finished && entrant && seats.some((seat) => seat.entrant === entrant))
      .map((game) => ({ round, game })),
  );

export const ownTables = (tournament: TournamentAnswer) => ownGames(tournament).flatMap(({ game }) => game.table ?? []);

export const nameOf = ({ standings, terms }: TournamentAnswer, entrant: string | null) =>
  standings.find((row) => row.entrant === entrant)?.name ?? t(`bot.${terms.bot}`);

export const titleOf = ({ final, number }: TournamentRound) =>
  final ? t("tournaments.final") : t("tournaments.round", { round: number });
