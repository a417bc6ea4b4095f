/** The bots' levels in one game, and how far the player has climbed them. */

import { api } from "../api/client";
import type { GameLadder, Ladders } from "../api.gen";
import type { Level } from "../lobby/plan";
import { t } from "../locales";
import { useLoad } from "../shell/useLoad";

export const loadLadders = async () => (await api.get<Ladders>("/ladders")).ladders;

/** Undefined until it has come. */
export const useLadder = (game: string) => useLoad(loadLadders).value?.[game];

/** Each level with its rating, for a list to choose from. `prefix` picks the short names or the bots' whole ones. */
export function levelOptions({ levels, beaten }: GameLadder, prefix: "level" | "bot"): [Level, string][] {
  return levels.map(({ name, elo }) => [
    name as Level,
    t(name === beaten ? "ladder.option.beaten" : "ladder.option", { level: t(`${prefix}.${name}`), elo }),
  ]);
}
