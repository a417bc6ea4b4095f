/** What the server offers. It does not change while the page is open, so each part is fetched once. */

import type { GameInfo, Games, ServerInfo } from "../api.gen";
import { api } from "./client";

function once<T>(path: string): () => Promise<T> {
  let answer: Promise<T> | null = null;
  return () => {
    answer ??= api.get<T>(path).catch((error) => {
      answer = null;
      throw error;
    });
    return answer;
  };
}

export const games = once<Games>("/games");
export const serverInfo = once<ServerInfo>("/server");

/** A game's designers, options and default editions. */
export async function gameInfo(name: string): Promise<GameInfo> {
  const info = (await games()).games.find((game) => game.name === name);
  if (!info) throw new Error(`The server has no game ${name}`);
  return info;
}
