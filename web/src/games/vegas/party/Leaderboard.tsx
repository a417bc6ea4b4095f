import { t } from "../../../locales";
import { Name, Ready } from "../rivals/captions";
import { figure } from "../shapes";
import type { Ranked } from "../sheet";

const MOST_ROWS = 17;

export const columnsFor = (players: number) => Math.ceil(players / MOST_ROWS);

/** Everyone by rank. The rows keep their seats' order in the document, so that CSS can slide them to their places. */
export function Leaderboard({ order, open }: { order: Ranked[]; open(seat: number): void }) {
  const rows = Math.ceil(order.length / columnsFor(order.length));
  const placed = order.map((each, place) => ({ ...each, place })).sort((a, b) => a.seat - b.seat);
  return (
    <div class="leaderboard">
      <ul class="plain-list" aria-label={t("vegas.party.leaderboard")} style={{ "--rows": rows }}>
        {placed.map(({ place, ...each }) => (
          <li key={each.seat} style={{ "--row": place % rows, "--column": Math.floor(place / rows) }}>
            <button
              type="button"
              data-sheet={each.seat}
              data-awaited={each.position.view.to_act.includes(each.seat)}
              onClick={() => open(each.seat)}
            >
              <small class="rank">{each.rank}</small>
              <Name {...each} />
              <Ready {...each} />
              <b class="score" key={each.standing.total}>
                {figure(each.standing.total)}
              </b>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
