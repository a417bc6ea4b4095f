/** The way into a game's strategy page, which is fetched with its figures and words when it is first opened. */

import { loadCatalogue } from "../locales";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import type { Figures } from "./Strategy";

const files = import.meta.glob<Figures>("../games/*/strategy/figures.json", { import: "default" });

function load(game: string) {
  const figures = files[`../games/${game}/strategy/figures.json`]?.();
  return Promise.all([import("./Strategy"), figures, loadCatalogue(`games/${game}/strategy`)]);
}

export const strategyOf = (game: string) =>
  function StrategyPage() {
    const { value: [{ Strategy } = {}, figures] = [], ...loading } = useLoad(() => load(game));
    return Strategy && figures ? <Strategy game={game} figures={figures} /> : <Unloaded {...loading} />;
  };
