import type { AsaraContest } from "../../../api.gen";
import { t } from "../../../locales";
import { LineIcon } from "../art/LineIcon";
import { Token } from "../art/Token";
import { Fact, Help, Seal } from "./bits";
import { useScene } from "./scene";

/** The score if the game ended now, line by line, with a crown for whoever leads a contest. */
export function Standings() {
  const { view, guide, names } = useScene();
  const { standings, contests } = guide.details;
  return (
    <section class="asara-standings" data-rules="scoring">
      <table aria-label={t("asara.standings")}>
        <thead>
          <tr>
            <th scope="col">{t(view.is_over ? "asara.standings_final" : "asara.standings")}</th>
            {standings.map((_, seat) => (
              <th key={seat} scope="col" title={names[seat]}>
                <Seal seat={seat} />
                <span class="visually-hidden">{names[seat]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(standings[0]?.lines ?? {}).map((line) => (
            <Line key={line} line={line} contest={contests.find(({ name }) => name === line)} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("asara.total")}</th>
            {standings.map(({ total }, seat) => (
              <td key={seat}>{total}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <Help topic="scoring" />
    </section>
  );
}

function Line({ line, contest }: { line: string; contest?: AsaraContest }) {
  const { standings } = useScene().guide.details;
  return (
    <tr data-line={line}>
      <th scope="row">
        <LineIcon line={line} /> {t(`asara.score.${line}`)} {contest && <small>{contest.prizes.join("/")}</small>}
      </th>
      {standings.map(({ lines }, seat) => {
        const points = lines[line];
        const leads = contest?.entries.some((entry) => entry.seat === seat && entry.place === 1);
        return (
          <td
            key={seat}
            class={leads ? "leads" : undefined}
            title={points === null ? t("asara.hidden_money") : undefined}
          >
            {leads && (
              <Fact label={t("asara.first")}>
                <Token name="first" />
              </Fact>
            )}
            {points === 0 ? "·" : (points ?? "?")}
          </td>
        );
      })}
    </tr>
  );
}
