import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { PaperResult, PaperSeat } from "../api.gen";
import { loadGames } from "../games";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { me } from "../player/me";
import { GraveButton, useAction } from "../shell/actions";
import { Form, Select } from "../shell/fields";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { FollowedPage, PaperLink, useOwnName } from "./parts";
import { type Followed, useFollowed } from "./useFollowed";

interface Props {
  result: PaperResult;
  change: Followed<PaperResult>["change"];
}

/** A result from a real table, where its players confirm or dispute it. */
export function ResultPage({ id }: { id: string }) {
  const followed = useFollowed<PaperResult>(`/paper/results/${id}`);
  const words = useLoad(loadGames).value;
  return (
    <FollowedPage title={t("paper.real_table")} width="narrow" followed={followed}>
      {(result) => words && <Result result={result} change={followed.change} />}
    </FollowedPage>
  );
}

function Result({ result, change }: Props) {
  const { id, game, edition, seats, recorder, recorded_at, confirmed_by } = result;
  const path = `/paper/results/${id}`;
  const withdraw = () => api.delete(path).then(() => navigate("/", { replace: true }));
  return (
    <>
      <div class="stack">
        <h1>{t(`${game}.title`)}</h1>
        <p class="row muted">
          <span class="badge">{t("paper.real_table")}</span>
          {[dateOf(recorded_at), edition, recorder && t("paper.recorded_by", { name: recorder })]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <p class="callout" role="status">
          {standingOf(result)}
        </p>
      </div>
      <ol class="card plain-list ruled paper-seats">
        {seats
          .toSorted((a, b) => a.rank - b.rank)
          .map((seat) => (
            <li key={seat.name} class="row">
              <span class="grow">
                {seat.rank}. {seat.name}
              </span>
              <span class="badge">{t(`paper.seat.${stateOf(seat, result)}`)}</span>
              <b>{seat.score}</b>
            </li>
          ))}
      </ol>
      {confirmed_by ? <a href="/results">{t("results")}</a> : <Reply result={result} change={change} />}
      {result.may_withdraw && (
        <div class="row">
          {result.may_confirm && (
            <GraveButton
              label={t("paper.count_now")}
              question={t("paper.count_now.question")}
              action={() => change(() => api.post(`${path}/confirm`))}
            />
          )}
          <GraveButton label={t("paper.withdraw")} question={t("paper.withdraw.question")} action={withdraw} />
        </div>
      )}
      {!confirmed_by && (
        <section class="stack">
          <h2>{t("paper.for_the_others")}</h2>
          <PaperLink path={`/results/${id}`} />
        </section>
      )}
    </>
  );
}

function stateOf({ player, agrees, claimable }: PaperSeat, { confirmed_by }: PaperResult): string {
  if (!player) return claimable ? "unclaimed" : "guest";
  return agrees === null ? (confirmed_by ? "silent" : "awaited") : agrees ? "confirmed" : "disputed";
}

function standingOf({ confirmed_by, rated, seats, void: isVoid }: PaperResult): string {
  if (isVoid) return t("paper.standing.void");
  const isDisputed = seats.some(({ agrees }) => agrees === false);
  const state = t(`paper.standing.${confirmed_by ?? (isDisputed ? "disputed" : "waiting")}`);
  if (!rated) return `${state} ${t("paper.standing.unrated")}`;
  const hasRivals = seats.filter(({ player }) => player).length > 1;
  return confirmed_by ? `${state} ${t(hasRivals ? "paper.standing.rated" : "paper.standing.no_rivals")}` : state;
}

function Reply({ result: { id, seats }, change }: Props) {
  const own = seats.find(({ player }) => player && player === me.value?.id);
  const free = [...seats.keys()].filter((seat) => seats[seat]?.claimable);
  const [chosen, choose] = useState<number | null>(null);
  const claimed = free.find((seat) => seat === chosen || free.length === 1);
  const ownName = useOwnName(seats[claimed ?? -1]?.name);
  const { run, busy, complaint } = useAction();
  if (!own && free.length === 0) return null;
  const say = (agrees: boolean) =>
    run(async () => {
      await ownName.join();
      await change(() => api.put(`/paper/results/${id}/reply`, { agrees, seat: own ? null : claimed }));
    });
  const isKnown = !!own || claimed !== undefined;
  const options = free.map((seat): [number | undefined, string] => [seat, seats[seat]?.name ?? ""]);
  return (
    <Form onSubmit={() => say(true)}>
      {!own && (
        <Select
          label={t("paper.which_is_you")}
          value={claimed}
          options={free.length > 1 ? [[undefined, "—"], ...options] : options}
          onChange={(seat) => choose(seat ?? null)}
        />
      )}
      {!own?.agrees && ownName.field}
      {complaint}
      <div class="row">
        {!own?.agrees && (
          <button type="submit" class="button primary" disabled={!isKnown} aria-busy={busy}>
            {t("paper.confirm")}
          </button>
        )}
        {own?.agrees !== false && (
          <button type="button" class="button" disabled={!isKnown} onClick={() => say(false)}>
            {t("paper.dispute")}
          </button>
        )}
      </div>
    </Form>
  );
}
