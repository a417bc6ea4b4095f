/** The dealer of a game on paper. Whoever has its link sees the same cards. */

import { api } from "../../../api/client";
import type { Dealer } from "../../../api.gen";
import { t } from "../../../locales";
import { FollowedPage, ShareButton } from "../../../paper/parts";
import { type Followed, useFollowed } from "../../../paper/useFollowed";
import { enrol } from "../../../player/me";
import { useAction } from "../../../shell/actions";
import { Icon } from "../../../shell/Icon";
import { navigate } from "../../../shell/router";
import { Token } from "../art/Glyph";
import { PairFace } from "../panels/Pairs";
import { signOf } from "../panels/Projects";
import "../panels/offer.css";
import "./dealer.css";

export function DealerPage({ id }: { id: string }) {
  const followed = useFollowed<Dealer>(`/paper/dealers/${id}`);
  return (
    <FollowedPage title={t("vegas.page.dealer")} followed={followed}>
      {(dealer) => <Deal dealer={dealer} change={followed.change} />}
    </FollowedPage>
  );
}

function Deal({ dealer, change }: { dealer: Dealer; change: Followed<Dealer>["change"] }) {
  const { id, round, furthest, may_deal, pad } = dealer;
  const { queue } = useAction({ aloud: true });
  const path = `/paper/dealers/${id}`;
  const send = (changes: object) => queue(() => change(() => api.patch(path, changes)));
  const takeOver = async () => {
    await enrol(t("name.guest"));
    await change(() => api.post(`${path}/take-over`));
  };
  const score = async () => navigate(`/pads/${(await api.post<Dealer>(`${path}/pad`)).pad}`);
  return (
    <div class="vegas-art dealer">
      <div class="row">
        <h1 class="grow" aria-live="polite">
          {round ? t("vegas.ui.round", { round }) : t("vegas.vote.title")}
        </h1>
        <ShareButton path={`/dealers/${id}`} help={t("paper.dealer.share")} />
      </div>
      {round ? <Pairs {...dealer} /> : <Vote {...dealer} />}
      <div class="row dealer-turn">
        {may_deal && (
          <>
            <button
              type="button"
              class="button"
              aria-disabled={!round}
              onClick={() => round && send({ round: round - 1 })}
            >
              <Icon name="back" />
              {t("paper.dealer.back")}
            </button>
            <button type="button" class="button primary grow" onClick={() => send({ round: round + 1 })}>
              {t(round ? "paper.dealer.next" : "paper.dealer.first")}
            </button>
          </>
        )}
        <p class="muted" role="status">
          {round < furthest
            ? t("paper.dealer.stepped_back", { round: furthest })
            : round > 0 && t("paper.dealer.shuffle", { rounds: dealer.rounds_to_shuffle })}
        </p>
      </div>
      <Prizes dealer={dealer} onMark={may_deal && round > 0 ? send : undefined} />
      <div class="row">
        <p class="muted grow">{t(may_deal ? "paper.dealer.help" : "paper.dealer.following")}</p>
        {dealer.may_take_over && (
          <button type="button" class="button small" onClick={() => queue(takeOver)}>
            {t("paper.dealer.take_over")}
          </button>
        )}
        {(may_deal || pad) && (
          <button
            type="button"
            class={pad ? "button primary" : "button"}
            onClick={() => (pad ? navigate(`/pads/${pad}`) : queue(score))}
          >
            {t("paper.dealer.score")}
          </button>
        )}
      </div>
    </div>
  );
}

function Pairs({ pairs, round }: Dealer) {
  return (
    <ol class="plain-list pair-row" aria-label={t("vegas.ui.pairs")} aria-live="polite">
      {pairs.map((pair, index) => (
        <li key={index} class="pair">
          <PairFace key={round} pair={pair} />
        </li>
      ))}
    </ol>
  );
}

function Vote({ loans }: Dealer) {
  return (
    <div class="callout dealer-vote">
      <p>{t("paper.dealer.vote")}</p>
      <ul>
        {loans.map((loan, index) => (
          <li key={index}>
            <b>{loan}</b> {t(`vegas.vote.if.${index}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The projects and the large hotels. One that was won in this round is still there for all who win it in this round. */
function Prizes({ dealer: { projects, hotels, round }, onMark }: { dealer: Dealer; onMark?(changes: object): void }) {
  const stateOf = (wonIn: number | null) => (wonIn === null ? "open" : wonIn === round ? "now" : "gone");
  const prize = (wonIn: number | null, changes: object) => ({
    type: "button" as const,
    "data-state": stateOf(wonIn),
    "aria-pressed": wonIn !== null,
    "aria-disabled": !onMark,
    onClick: () => onMark?.(changes),
  });
  return (
    <>
      <div class="dealer-projects" role="group" aria-label={t("vegas.ui.projects")}>
        {projects.map(({ name, first, later, taken, won_in }, index) => (
          <button key={name} {...prize(won_in, { project: { pile: index + 1, won: won_in === null } })}>
            <Token name={won_in === null ? signOf(name) : "check"} />
            <b>{t(`vegas.project.${name}`)}</b>
            <span class="worth">
              {taken ? <s>{first}</s> : <b>{first}</b>} / {taken ? <b>{later}</b> : later}
            </span>
            <small>
              {t(`vegas.condition.${name}`)} {won_in !== null && <b>{t("paper.dealer.won", { round: won_in })}</b>}
            </small>
          </button>
        ))}
      </div>
      <div class="dealer-hotels" role="group" aria-label={t("paper.dealer.hotels")}>
        <span class="muted">{t("paper.dealer.hotels")}</span>
        {hotels.map((wonIn, index) => (
          <button
            key={index}
            aria-label={t("vegas.party.large_hotel", { avenue: index + 1 })}
            {...prize(wonIn, { hotel: { avenue: index + 1, won: wonIn === null } })}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </>
  );
}
