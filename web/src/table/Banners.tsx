/** What a player must be told beside the prompt: that a bot has their seat, or that there is a vote on one. */

import type { ComponentChildren } from "preact";
import { api } from "../api/client";
import { t } from "../locales";
import { me } from "../player/me";
import { useAction } from "../shell/actions";
import { useNow } from "./Clock";
import { useTable } from "./context";
import { canReturn, ownSeats } from "./seats";

/** The most pressing come first, as the strip shows one or two. The list of players offers every vote. */
export function Banners() {
  const { answer, presence, screen } = useTable();
  if (answer.status !== "playing" || screen) return null;
  const missed = [...answer.players.entries()].filter(
    ([seat, { hand_over_at, votes }]) =>
      hand_over_at !== null && (votes.length > 0 || presence?.seats.includes(seat) === false),
  );
  return (
    <>
      {answer.seats.map((seat) => (
        <OwnSeat key={`own ${seat}`} seat={seat} />
      ))}
      {missed.map(([seat]) => (
        <HandOver key={seat} seat={seat} />
      ))}
    </>
  );
}

/** A sentence, with the button that answers it. */
function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

function OwnSeat({ seat }: { seat: number }) {
  const { table, answer, names } = useTable();
  const { run, failure } = useAction();
  const { absence = null, votes = [] } = answer.players[seat] ?? {};
  const name = names[seat];
  if (!absence) return votes.length > 0 ? <Banner text={t("hand_over.votes", { name, count: votes.length })} /> : null;
  const comeBack = () => run(() => api.post(`${table.path}/return`, { seat }));
  return (
    <Banner text={failure ?? t(`stand_in.${absence}`, { name })}>
      {canReturn(absence) && (
        <button type="button" class="button primary" onClick={comeBack}>
          {t("stand_in.return")}
        </button>
      )}
    </Banner>
  );
}

/** The vote to hand an awaited seat to a bot, once the others may cast it. */
export function HandOver({ seat }: { seat: number }) {
  const { table, answer, names } = useTable();
  const { run, failure } = useAction();
  const now = useNow();
  const { hand_over_at = null, votes = [] } = answer.players[seat] ?? {};
  if (hand_over_at === null || now < hand_over_at || answer.seats.includes(seat) || ownSeats(answer).length === 0)
    return null;
  const voted = votes.includes(me.value?.id ?? "");
  const vote = () => run(() => api.post(`${table.path}/seats/${seat}/hand-over`));
  const question = t(votes.length ? "hand_over.votes" : "hand_over.question", {
    name: names[seat],
    count: votes.length,
  });
  return (
    <Banner text={failure ?? question}>
      <button type="button" class="button" disabled={voted} onClick={vote}>
        {t(voted ? "hand_over.voted" : "hand_over.vote")}
      </button>
    </Banner>
  );
}
