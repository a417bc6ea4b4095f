/** The registry of games: every folder here that follows `types.ts`. Each is fetched when it is first needed. */

import type { ComponentType } from "preact";
import { games } from "../api/catalogue";
import type { GameInfo } from "../api.gen";
import { addFormats, loadCatalogue } from "../locales";
import type { GameModule } from "./types";

const modules = import.meta.glob<GameModule>("./*/index.{ts,tsx}", { import: "default" });
const covers = import.meta.glob<ComponentType>("./*/Cover.tsx", { import: "default", eager: true });

export const coverOf = (name: string) => covers[`./${name}/Cover.tsx`];

const loadWords = (name: string) => loadCatalogue(`games/${name}`);

export async function loadGame(name: string): Promise<GameModule> {
  const load = modules[`./${name}/index.ts`] ?? modules[`./${name}/index.tsx`];
  if (!load) throw new Error(`The page has no game ${name}`);
  const [game] = await Promise.all([load(), loadWords(name)]);
  addFormats(game.formats ?? {});
  return game;
}

/** The server's games, with their words loaded. */
export async function loadGames(): Promise<GameInfo[]> {
  const offered = (await games()).games;
  await Promise.all(offered.map(({ name }) => loadWords(name)));
  return offered;
}
