import { api } from "../api/client";
import type { TournamentList, TournamentSummary } from "../api.gen";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/useLoad";
import { pathOf } from "./following";

const SHOWN_AT_HOME = 4;

export const loadTournaments = async () => (await api.get<TournamentList>("/tournaments")).tournaments;

/** On the home page: those that are not over, and the way to all of them. */
export function TournamentsAtHome() {
  const current = useLoad(loadTournaments).value?.filter(({ status }) => status !== "over");
  if (!current) return null;
  return (
    <section class="card stack">
      <h2>{t("tournaments")}</h2>
      {current.length > 0 ? (
        <List tournaments={current.slice(0, SHOWN_AT_HOME)} />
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
      {tournaments.map(({ id, name, game, format, status, players, joined }) => (
        <li key={id} class="row">
          <div class="grow">
            <a href={pathOf(id)}>
              <bdi>{name}</bdi>
            </a>{" "}
            {joined && <span class="badge accent">{t("tournaments.joined")}</span>}
            <p class="muted">
              {t(`${game}.title`)} · {t(`tournaments.format.${format}`)} ·{" "}
              {t("tournaments.players", { count: players })}
            </p>
          </div>
          <span class="badge">{t(`tournaments.status.${status}`)}</span>
        </li>
      ))}
    </ul>
  );
}
