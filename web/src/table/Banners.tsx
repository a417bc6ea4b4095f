/** What a player must be told above the board: that a bot has their seat, or that one could take another's. */

import { api } from "../api/client";
import { t } from "../locales";
import { me } from "../player/me";
import { useAction } from "../shell/actions";
import { useNow } from "./Clock";
import { useTable } from "./context";
import { ownSeats } from "./seats";

/** The list of players offers the vote for any others. */
const MOST_OFFERED = 2;

export function Banners() {
  const { answer, presence } = useTable();
  if (answer.status !== "playing") return null;
  const missed = [...answer.players.entries()].filter(
    ([seat, { hand_over_at, votes }]) =>
      hand_over_at !== null && (votes.length > 0 || presence?.seats.includes(seat) === false),
  );
  return (
    <>
      {answer.seats.map((seat) => (
        <StandIn key={seat} seat={seat} />
      ))}
      {missed.slice(0, MOST_OFFERED).map(([seat]) => (
        <HandOver key={seat} seat={seat} />
      ))}
    </>
  );
}

function StandIn({ seat }: { seat: number }) {
  const { table, answer, names, screen } = useTable();
  const { run, complaint } = useAction();
  const absence = answer.players[seat]?.absence;
  if (!absence || screen) return null;
  return (
    <div class="banner callout row" role="status">
      <p class="grow">{t(`stand_in.${absence}`, { name: names[seat] })}</p>
      {(absence === "timed_out" || absence === "handed_over") && (
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => api.post(`${table.path}/return`, { seat }))}
        >
          {t("stand_in.return")}
        </button>
      )}
      {complaint}
    </div>
  );
}

/** The vote to hand an awaited seat to a bot, once the others may cast it. */
export function HandOver({ seat }: { seat: number }) {
  const { table, answer, names } = useTable();
  const { run, complaint } = useAction();
  const now = useNow();
  const { hand_over_at = null, votes = [] } = answer.players[seat] ?? {};
  if (hand_over_at === null || now < hand_over_at || answer.seats.includes(seat) || ownSeats(answer).length === 0)
    return null;
  const voted = votes.includes(me.value?.id ?? "");
  const vote = () => run(() => api.post(`${table.path}/seats/${seat}/hand-over`));
  return (
    <div class="banner callout row">
      <p class="grow">
        {t(votes.length ? "hand_over.votes" : "hand_over.question", { name: names[seat], count: votes.length })}
      </p>
      <button type="button" class="button small" disabled={voted} onClick={vote}>
        {t(voted ? "hand_over.voted" : "hand_over.vote")}
      </button>
      {complaint}
    </div>
  );
}
