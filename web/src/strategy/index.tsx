/** The way into a game's strategy page, which is fetched with its figures and words when it is first opened. */

import { loadCatalogue } from "../locales";
import { fetchedPart } from "../shell/fetched";
import type { Figures } from "./Strategy";

const files = import.meta.glob<Figures>("../games/*/strategy/figures.json", { import: "default" });

export const strategyOf = (game: string) =>
  fetchedPart(async () => {
    const [{ Strategy }, figures] = await Promise.all([
      import("./Strategy"),
      files[`../games/${game}/strategy/figures.json`]?.(),
      loadCatalogue(`games/${game}/strategy`),
    ]);
    if (!figures) throw new Error(`The page has no figures for ${game}`);
    return () => <Strategy game={game} figures={figures} />;
  });
