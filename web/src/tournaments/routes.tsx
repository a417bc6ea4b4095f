/** The pages of tournaments, which are fetched when they are first needed. */

import { loadGames } from "../games";
import { fetched } from "../shell/fetched";

const pages = async () => (await Promise.all([import("./pages"), loadGames()]))[0];

export const TOURNAMENT_ROUTES = {
  "/tournaments": fetched(async () => (await pages()).ListPage),
  "/tournaments/new": fetched(async () => (await pages()).NewPage),
  "/tournaments/:id": fetched(async () => (await pages()).TournamentPage),
  "/tournaments/:id/screen": fetched(async () => (await pages()).ScreenPage),
};
