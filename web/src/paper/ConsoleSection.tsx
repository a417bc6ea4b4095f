import { api } from "../api/client";
import type { PaperResults } from "../api.gen";
import { loadGames } from "../games";
import { t } from "../locales";
import { me } from "../player/me";
import { useLoad } from "../shell/useLoad";
import { ResultLine } from "./lists";

const load = async () => me.value && (await Promise.all([api.get<PaperResults>("/paper/results"), loadGames()]))[0];

/** The results from real tables that wait. An owner sees everyone's. */
export default function Unconfirmed() {
  const results = useLoad(load).value?.results ?? [];
  if (results.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("paper.unconfirmed")}</h2>
      <ul class="plain-list ruled">
        {results.map((result) => (
          <ResultLine key={result.id} result={result} />
        ))}
      </ul>
    </section>
  );
}
