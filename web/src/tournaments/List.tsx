import { api } from "../api/client";
import type { TournamentList, TournamentSummary } from "../api.gen";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { pathOf } from "./following";

const SHOWN_AT_HOME = 4;

export const loadTournaments = async () => (await api.get<TournamentList>("/tournaments")).tournaments;

export const isOwn = ({ joined, organises }: TournamentSummary) => joined || organises;

/** On the home page: the tournaments of others, and the way to all of them. */
export function TournamentsAtHome({ others }: { others: TournamentSummary[] }) {
  return (
    <section class="card stack">
      <h2>{t("tournaments")}</h2>
      {others.length > 0 ? (
        <List tournaments={others.slice(0, SHOWN_AT_HOME)} />
      ) : (
        <p class="muted">{t("tournaments.lead")}</p>
      )}
      <p class="row">
        <a class="button" href="/tournaments/new" data-action="organise">
          <Icon name="plus" />
          {t("tournaments.new")}
        </a>
        <a class="button quiet" href="/tournaments" data-action="tournaments">
          {t("tournaments.all")}
        </a>
      </p>
    </section>
  );
}

export function List({ tournaments }: { tournaments: TournamentSummary[] }) {
  return (
    <ul class="plain-list ruled">
      {tournaments.map((each) => (
        <TournamentLine key={each.id} {...each} />
      ))}
    </ul>
  );
}

export function TournamentLine({ id, name, game, format, status, players, joined }: TournamentSummary) {
  return (
    <li class="row">
      <div class="grow">
        <a href={pathOf(id)}>
          <bdi>{name}</bdi>
        </a>{" "}
        {joined && <span class="badge accent">{t("tournaments.joined")}</span>}
        <p class="muted">
          {t(`${game}.title`)} · {t(`tournaments.format.${format}`)} · {t("tournaments.players", { count: players })}
        </p>
      </div>
      <span class="badge">{t(`tournaments.status.${status}`)}</span>
    </li>
  );
}
