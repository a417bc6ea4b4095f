import type { Standing, TournamentAnswer } from "../api.gen";
import { t } from "../locales";
import { figure } from "./parts";

const COLUMNS = ["rank", "name", "points", "rivals", "lead"];

/** Before the start, only who has joined. */
export function Standings({ tournament }: { tournament: TournamentAnswer }) {
  const { standings, status, terms, entrant } = tournament;
  if (status === "waiting") {
    const joined = standings.filter(({ attendance }) => attendance === "in");
    return (
      <section class="card stack">
        <h2>
          {t("tournaments.entrants")} <span class="badge">{joined.length}</span>
        </h2>
        {joined.length === 0 && <p class="muted">{t("tournaments.nobody")}</p>}
        <ul class="plain-list tournament-names">
          {joined.map((row) => (
            <li key={row.entrant}>
              <bdi>{row.name}</bdi>
            </li>
          ))}
        </ul>
      </section>
    );
  }
  return (
    <section class="card stack">
      <h2>{t("tournaments.standings")}</h2>
      <table class="figures tournament-standings">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`tournaments.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row) => (
            <tr key={row.entrant} class={row.entrant === entrant ? "own" : undefined}>
              <td>{row.rank}</td>
              <th scope="row">
                <Entrant {...row} />
              </th>
              <td>
                <strong>{figure(row.points)}</strong>
              </td>
              <td>{figure(row.rivals)}</td>
              <td>{figure(row.lead, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {t(terms.duplicate ? "tournaments.points.duplicate" : "tournaments.points.places")}{" "}
        {t("tournaments.points.bye", { points: terms.table_size === 2 ? "1" : "½" })} {t("tournaments.tiebreaks")}
      </p>
    </section>
  );
}

export function Entrant({ name, attendance, final_place }: Standing) {
  return (
    <>
      <bdi>{name}</bdi>{" "}
      {final_place !== null && <span class="badge accent">{t("tournaments.finalist", { place: final_place })}</span>}
      {attendance !== "in" && <span class="badge">{t(`tournaments.attendance.${attendance}`)}</span>}
    </>
  );
}
