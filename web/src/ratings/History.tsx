import type { RatingPoint } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";

const [WIDTH, HEIGHT, LEFT, MARGIN, BOTTOM] = [340, 150, 40, 8, 26];
const MOST_LINES = 5;
const MOST_DOTS = 40;

/** A rating's graph. Each game takes an equal step, since a club plays in bursts. */
export function History({ points }: { points: RatingPoint[] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const elos = points.map(({ elo }) => elo);
  const [lowest, highest] = [Math.min(...elos), Math.max(...elos)];
  const step = 50 * (1 + Math.floor((highest - lowest) / (50 * (MOST_LINES - 2))));
  const [bottom, top] = [step * Math.floor(lowest / step), step * (Math.floor(highest / step) + 1)];
  const lines = Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + step * index);
  const x = (index: number) => LEFT + ((WIDTH - LEFT - MARGIN) * index) / (points.length - 1);
  const y = (elo: number) => MARGIN + ((HEIGHT - MARGIN - BOTTOM) * (top - elo)) / (top - bottom);
  const summary = t("rating.history", { first: first.elo, last: last.elo, highest });
  return (
    <svg class="rating-history" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
      {lines.map((elo) => (
        <g key={elo}>
          <line x1={LEFT} x2={WIDTH - MARGIN} y1={y(elo)} y2={y(elo)} />
          <text x={LEFT - 6} y={y(elo) + 4} text-anchor="end">
            {elo}
          </text>
        </g>
      ))}
      <polyline points={elos.map((elo, index) => `${x(index)},${y(elo)}`).join(" ")} />
      {points.length <= MOST_DOTS &&
        points.map(({ at, elo }, index) => (
          <circle key={x(index)} cx={x(index)} cy={y(elo)} r="3">
            <title>{`${elo} · ${dateOf(at)}`}</title>
          </circle>
        ))}
      <text x={LEFT} y={HEIGHT - 6}>
        {dateOf(first.at)}
      </text>
      <text x={WIDTH - MARGIN} y={HEIGHT - 6} text-anchor="end">
        {dateOf(last.at)}
      </text>
    </svg>
  );
}
