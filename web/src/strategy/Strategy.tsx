import { t } from "../locales";
import "./strategy.css";

/** A mean, with its 95% interval. */
interface Figure {
  mean: number;
  low: number;
  high: number;
  games: number;
}

/** What `benchmarks/strategy.py` writes. A key of `losses` or `habits` names its sentences in the game's catalogue. */
export interface Figures {
  edition: string;
  players: number;
  budget: number;
  losses: Record<string, Figure>;
  habits: Record<string, Figure>;
  lines: Record<string, Figure>;
}

const largestFirst = (figures: Record<string, Figure>) =>
  Object.entries(figures).sort(([, a], [, b]) => b.mean - a.mean);
const written = (value: number) => value.toFixed(1).replace("-", "−");

/** Advice is given only where the whole interval of a bar's loss is above 0. */
export function Strategy({ game, figures }: { game: string; figures: Figures }) {
  const { edition, players, budget } = figures;
  const losses = largestFirst(figures.losses);
  const clear = losses.filter(([, { low }]) => low > 0);
  const unclear = losses.filter(([, { low }]) => low <= 0);
  const barred = (key: string) => t(`${game}.strategy.${key}.bar`);
  return (
    <div class="strategy">
      <p>{t("strategy.lead", { edition, players })}</p>
      <ol class="plain-list stack">
        {clear.map(([key, loss]) => (
          <li key={key} class="card" data-claim={key}>
            <h3>{t(`${game}.strategy.${key}`)}</h3>
            <p>{t(`${game}.strategy.${key}.why`)}</p>
            <p class="evidence">
              <strong>{t("strategy.loss", { bar: barred(key), points: written(loss.mean) })}</strong>{" "}
              <Spread {...loss} />
            </p>
          </li>
        ))}
      </ol>
      {unclear.length > 0 && <FigureTable title={t("strategy.unclear")} rows={unclear} label={barred} />}
      <FigureTable
        title={t("strategy.habits")}
        rows={Object.entries(figures.habits)}
        label={(key) => t(`${game}.strategy.habit.${key}`)}
      />
      <FigureTable
        title={t("strategy.lines")}
        rows={largestFirst(figures.lines)}
        label={(key) => t(`${game}.score.${key}`)}
      />
      <p class="muted">{t("strategy.method", { budget })}</p>
    </div>
  );
}

function Spread({ low, high, games }: Figure) {
  return <small class="muted">{t("strategy.spread", { low: written(low), high: written(high), games })}</small>;
}

function FigureTable({ title, rows, label }: { title: string; rows: [string, Figure][]; label(key: string): string }) {
  return (
    <section>
      <h3>{title}</h3>
      <table>
        <tbody>
          {rows.map(([key, figure]) => (
            <tr key={key} data-figure={key}>
              <th scope="row">{label(key)}</th>
              <td>
                <strong>{written(figure.mean)}</strong> <Spread {...figure} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
