import { api } from "../api/client";
import type { Bests as Answer } from "../api.gen";
import { t } from "../locales";
import { useLoad } from "../shell/useLoad";

/** A game's best scores, for each edition that has any. */
export function Bests({ game }: { game: string }) {
  const { value } = useLoad(() => api.get<Answer>("/bests"));
  const bests = value?.bests.filter((each) => each.game === game) ?? [];
  if (bests.length === 0) return null;
  return (
    <table class="figures edition-bests">
      <caption class="muted">{t("editions.bests")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("editions.edition")}</th>
          <th scope="col">{t("editions.bests.club")}</th>
          <th scope="col">{t("editions.bests.own")}</th>
        </tr>
      </thead>
      <tbody>
        {bests.map(({ digest, edition, club, own }) => (
          <tr key={digest}>
            <th scope="row" style={{ overflowWrap: "anywhere" }}>
              {edition}
            </th>
            <td>{club ? t("editions.bests.held", { ...club }) : "–"}</td>
            <td>{own ? <a href={`/tables/${own.table}`}>{own.score}</a> : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
