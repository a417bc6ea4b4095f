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
      <div class="row">
        <div class="grow">
          <h2>{t("tournaments")}</h2>
          {current.length === 0 && <p class="muted">{t("tournaments.lead")}</p>}
        </div>
        <a class="button" href="/tournaments" data-action="tournaments">
          <Icon name="people" />
          {t("tournaments.all")}
        </a>
      </div>
      {current.length > 0 && <List tournaments={current.slice(0, SHOWN_AT_HOME)} />}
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
            </a>
            <p class="muted">
              {t(`${game}.title`)} · {t(`tournaments.format.${format}`)} ·{" "}
              {t("tournaments.players", { count: players })}
            </p>
          </div>
          {joined && <span class="badge accent">{t("tournaments.joined")}</span>}
          <span class="badge">{t(`tournaments.status.${status}`)}</span>
        </li>
      ))}
    </ul>
  );
}
