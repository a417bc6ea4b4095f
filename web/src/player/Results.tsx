import { api } from "../api/client";
import type { Rating, Ratings } from "../api.gen";
import { Bests } from "../editions/Bests";
import { loadGames } from "../games";
import { t } from "../locales";
import { Elo } from "../ratings/Elo";
import { PastGames } from "../ratings/PastGames";
import { loadProfile } from "../ratings/PlayerPage";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { me } from "./me";
import { ProfileButton } from "./Profile";

async function load() {
  const [games, { ratings }, profile] = await Promise.all([
    loadGames(),
    api.get<Ratings>("/ratings"),
    me.value && loadProfile(me.value.id),
  ]);
  return { games, ratings, profile };
}

/** The club's ratings, and the player's own past games. */
export function Results() {
  const { value, ...loading } = useLoad(load);
  return (
    <Page title={t("results")} actions={<ProfileButton />}>
      <div class="row">
        <h1 class="grow">{t("results")}</h1>
        {value?.profile && (
          <a class="button" href={`/players/${value.profile.id}`}>
            {t("record.own")}
          </a>
        )}
      </div>
      {!value && <Unloaded {...loading} />}
      <div class="columns">
        {value?.games.map(({ name }) => (
          <section key={name} class="card stack">
            <h2>{t(`${name}.title`)}</h2>
            <Ladder ratings={value.ratings[name] ?? []} />
            <Bests game={name} />
          </section>
        ))}
      </div>
      {value && <PastGames games={value.profile?.games ?? []} own />}
    </Page>
  );
}

function Ladder({ ratings }: { ratings: Rating[] }) {
  if (ratings.length === 0) return <p class="muted">{t("results.no_ratings")}</p>;
  return (
    <table class="figures">
      <caption class="muted">{t("rating.legend")}</caption>
      <thead>
        <tr>
          {["player", "rating", "games"].map((column) => (
            <th key={column} scope="col">
              {t(`results.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ratings
          .toSorted((one, other) => other.elo - one.elo)
          .map(({ player, name, bot, elo, provisional, games }) => (
            <tr key={player ?? name} class={player === me.value?.id ? "own" : undefined}>
              <th scope="row">
                {player ? <a href={`/players/${player}`}>{name}</a> : t(`bot.${name}`)}{" "}
                {player && bot && <span class="badge">{t("player.program")}</span>}
              </th>
              <td>
                <Elo {...{ elo, provisional }} />
              </td>
              <td>{games}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
