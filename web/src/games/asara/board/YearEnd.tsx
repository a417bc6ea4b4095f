import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Icon } from "../../../shell/Icon";
import { LineIcon } from "../art/LineIcon";
import { Amount, Token } from "../art/Token";
import { Name, Seal } from "./bits";
import { type YearScore, yearScoresIn } from "./history";
import { useScene } from "./scene";

/** Who scored what in the year that has just ended. It stays until the viewer closes it or begins a move. */
export function YearEnd() {
  const { sinceMyMove, view, picks, pending } = useScene();
  const scores = yearScoresIn(sinceMyMove).slice(-view.players);
  const year = scores[0]?.year;
  const [closed, setClosed] = useState<number>();
  if (year === undefined || year === closed) return null;
  if (picks.length + pending.length > 0) setClosed(year);
  return (
    <div class="asara-year-end" data-rules="year">
      <YearTable scores={scores} />
      <button type="button" class="button quiet" aria-label={t("close")} onClick={() => setClosed(year)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

const SOURCES = {
  towers: <LineIcon line="towers" />,
  ornaments: <Token name="ornament" />,
  lit: <Token name="lit" />,
  patronage: <Token name="patronage" />,
};

/** One year's scoring: a row for each player, and a column for each source of prestige. */
export function YearTable({ scores }: { scores: YearScore[] }) {
  const { options } = useScene().view;
  const title = t("asara.year_scores", { year: scores[0]?.year });
  const sources = (Object.keys(SOURCES) as (keyof typeof SOURCES)[]).filter(
    (source) => source !== "lit" || options.lit_windows,
  );
  return (
    <table class="asara-table asara-year-table" aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {sources.map((source) => (
            <th key={source} scope="col">
              {SOURCES[source]} <small>{t(`asara.year_source.${source}`)}</small>
            </th>
          ))}
          <th scope="col">
            <small>{t("asara.total")}</small>
          </th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score) => (
          <tr key={score.seat}>
            <th scope="row">
              <Seal seat={score.seat} /> <Name seat={score.seat} width={10} />
            </th>
            {sources.map((source) => (
              <td key={source}>{score[source] || "·"}</td>
            ))}
            <td>
              <Amount of="prestige">{`+${score.prestige}`}</Amount>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
