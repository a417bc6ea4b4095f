/** What a player must be told beside the prompt: that a bot has their seat, or that something is put to a vote. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { listOf, t } from "../locales";
import { me } from "../player/me";
import { Question, useAction } from "../shell/actions";
import { useNow } from "./Clock";
import { useTable } from "./context";
import { newsOfTheHost } from "./results/hosts";
import { hasAgreed } from "./results/Leaving";
import { wasRemoved } from "./results/Removed";
import { canReturn, keptSeats, ownSeats } from "./seats";

/** The most pressing come first, as the strip shows one or two. The list of players offers every vote. */
export function Banners() {
  const { answer, presence, screen } = useTable();
  const [wasSeated] = useState(answer.seats.length > 0);
  if (answer.status !== "playing" || screen) return null;
  const lostTheSeat = wasSeated && answer.seats.length === 0 && !wasRemoved(answer);
  const missed = [...answer.players.entries()].filter(
    ([seat, { hand_over_at, votes }]) =>
      hand_over_at !== null && (votes.length > 0 || presence?.seats.includes(seat) === false),
  );
  const offer = answer.abandon_votes.length > 0 && <OfferToAbandon key="offer" />;
  const asksMe = ownSeats(answer).length > 0 && !hasAgreed(answer);
  const away = answer.seats.filter((seat) => canReturn(answer.players[seat]?.absence ?? null));
  const together = away.length > 1 ? away : [];
  return (
    <>
      {wasRemoved(answer) && <Banner text={t("removed.you")} />}
      {lostTheSeat && <Banner text={t("seat_taken_over")} />}
      {asksMe && offer}
      {together.length > 0 && <OwnSeats seats={together} />}
      {answer.seats.map((seat) => !together.includes(seat) && <OwnSeat key={`own ${seat}`} seat={seat} />)}
      {!asksMe && offer}
      {answer.paused && <Pause />}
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
  const { absence = null, votes = [], forfeited } = answer.players[seat] ?? {};
  const name = names[seat];
  if (!absence) return votes.length > 0 ? <Banner text={t("hand_over.votes", { name, count: votes.length })} /> : null;
  const comeBack = () => run(() => api.post(`${table.path}/return`, { seat }));
  const asHost = answer.notices.some((notice) => notice.code === "table.host_forfeited" && notice.seat === seat);
  const cause = () => {
    if (canReturn(absence) && forfeited && !asHost) return t("forfeit.quarter", { name });
    return t(canReturn(absence) && answer.closes_at !== null ? "deserted.you" : `stand_in.${absence}`, { name });
  };
  return (
    <Banner text={failure ?? cause()}>
      {canReturn(absence) && (
        <button type="button" class="button primary" onClick={comeBack}>
          {t("stand_in.return")}
        </button>
      )}
    </Banner>
  );
}

/** Several seats of one device share a banner, as a phone has room for only one. */
function OwnSeats({ seats }: { seats: number[] }) {
  const { table, names } = useTable();
  const { run, failure } = useAction();
  return (
    <Banner text={failure ?? t("stand_in.several", { names: listOf(seats.map((seat) => names[seat] ?? "")) })}>
      <button type="button" class="button primary" onClick={() => run(() => api.post(`${table.path}/return`))}>
        {t("stand_in.return_all")}
      </button>
    </Banner>
  );
}

/** Both buttons keep their places after agreeing. Agreeing asks first, as the offer may appear under a finger. */
function OfferToAbandon() {
  const { table, answer, names } = useTable();
  const { run, failure } = useAction();
  const [asking, setAsking] = useState(false);
  const [path, agreed] = [`${table.path}/abandon`, hasAgreed(answer)];
  const name = names[answer.players.findIndex(({ id }) => id === answer.abandon_votes[0])];
  return (
    <Banner text={failure ?? t(agreed ? "abandon.waiting" : "abandon.offer", { name })}>
      {keptSeats(answer).length > 0 && (
        <>
          <button type="button" class="button" onClick={() => run(() => api.delete(path))}>
            {t("abandon.decline")}
          </button>
          <button type="button" class="button" disabled={agreed} onClick={() => setAsking(true)}>
            {t("abandon.agree")}
          </button>
        </>
      )}
      {asking && (
        <Question
          label={t("abandon")}
          question={t("abandon.question")}
          action={() => api.post(path)}
          onClose={() => setAsking(false)}
        />
      )}
    </Banner>
  );
}

/** Only a host can end a pause, so it matters who that is. */
function Pause() {
  const at = useTable();
  const { run, failure } = useAction();
  const news = newsOfTheHost(at);
  if (!news) return null;
  const resume = () => run(() => api.patch(at.table.path, { paused: false }));
  return (
    <Banner text={failure ?? news}>
      {at.answer.is_host && (
        <button type="button" class="button" onClick={resume}>
          {t("host.resume")}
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
