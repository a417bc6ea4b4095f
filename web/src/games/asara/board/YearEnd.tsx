import { t } from "../../../locales";
import { LineIcon } from "../art/LineIcon";
import { Amount, Token } from "../art/Token";
import { Name, Seal } from "./bits";
import type { YearScore } from "./history";
import { useScene } from "./scene";

const SOURCES = {
  towers: <LineIcon line="towers" />,
  ornaments: <Token name="ornament" />,
  lit: <Token name="lit" />,
  patronage: <Token name="patronage" />,
};

const SOURCE_NAMES = Object.keys(SOURCES) as (keyof typeof SOURCES)[];

/** What one player scored in the year that has just ended, on a banner over their towers. A tap puts it in words. */
export function YearEnd({ score }: { score: YearScore }) {
  const { names, explain } = useScene();
  const text = t("asara.year_scored", { ...score, who: names[score.seat] });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: only a short cut, as Score has the same figures
    <div class="asara-year-end" role="img" aria-label={text} title={text} onClick={() => explain({ text })}>
      <b>
        <small>{t("asara.year_begins", { year: score.year })}</small>
        <Amount of="prestige">{`+${score.prestige}`}</Amount>
      </b>
      {SOURCE_NAMES.filter((source) => score[source] > 0).map((source) => (
        <span key={source}>
          <small>{t(`asara.year_source.${source}`)}</small>
          <span class="asara-amount">
            {SOURCES[source]}
            {score[source]}
          </span>
        </span>
      ))}
    </div>
  );
}

/** One year's scoring: a row for each player, and a column for each source of prestige. */
export function YearTable({ scores }: { scores: YearScore[] }) {
  const { options } = useScene().view;
  const title = t("asara.year_scores", { year: scores[0]?.year });
  const sources = SOURCE_NAMES.filter((source) => source !== "lit" || options.lit_windows);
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
