import { api } from "../api/client";
import type { PastGame, PlayerResults, Rating, Ratings } from "../api.gen";
import { loadGames } from "../games";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { placing } from "../table/seats";
import { me } from "./me";
import { ProfileButton } from "./Profile";

async function load() {
  const [games, { ratings }, mine] = await Promise.all([
    loadGames(),
    api.get<Ratings>("/ratings"),
    me.value && api.get<PlayerResults>("/me/results"),
  ]);
  return { games, ratings, mine };
}

/** The club's ratings, and the player's own past games. */
export function Results() {
  const { value, ...loading } = useLoad(load);
  return (
    <Page title={t("results")} actions={<ProfileButton />}>
      <h1>{t("results")}</h1>
      {!value && <Unloaded {...loading} />}
      <div class="columns">
        {value?.games.map(({ name }) => {
          const best = value.mine?.best.find(({ game }) => game === name);
          return (
            <section key={name} class="card stack">
              <h2>{t(`${name}.title`)}</h2>
              {best && <a href={`/tables/${best.table}`}>{t("results.your_best", { score: best.score })}</a>}
              <Ladder ratings={value.ratings[name] ?? []} />
            </section>
          );
        })}
      </div>
      {value && <PastGames games={value.mine?.games ?? []} />}
    </Page>
  );
}

function Ladder({ ratings }: { ratings: Rating[] }) {
  if (ratings.length === 0) return <p class="muted">{t("results.no_ratings")}</p>;
  return (
    <table class="figures">
      <caption class="muted">{t("results.ratings")}</caption>
      <thead>
        <tr>
          {["player", "rating", "games", "best"].map((column) => (
            <th key={column} scope="col">
              {t(`results.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ratings.map(({ player, name, bot, rating, games, best }) => (
          <tr key={player ?? name} class={player === me.value?.id ? "own" : undefined}>
            <th scope="row">
              {player ? name : t(`bot.${name}`)} {player && bot && <span class="badge">{t("player.program")}</span>}
            </th>
            <td>{rating.toFixed(1)}</td>
            <td>{games}</td>
            <td>{best}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PastGames({ games }: { games: PastGame[] }) {
  return (
    <section class="card stack">
      <h2>{t("results.past")}</h2>
      {games.length === 0 && <p class="muted">{t("results.no_games")}</p>}
      <ul class="plain-list ruled">
        {games.map((past, index) => (
          <li key={past.table + index} class="row">
            <div class="grow">
              <a href={`/tables/${past.table}`}>{t(`${past.game}.title`)}</a>
              <p class="muted row">
                {dateOf(past.ended_at)}
                {remarksOn(past).map((remark) => (
                  <span key={remark} class="badge">
                    {remark}
                  </span>
                ))}
              </p>
            </div>
            <span>{outcomeOf(past)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function remarksOn({ rated, resigned, ending }: PastGame): string[] {
  return [
    ...(ending && ending !== "played_out" ? [t(`results.ending.${ending}`)] : []),
    ...(resigned ? [t("absence.resigned")] : []),
    ...(rated ? [] : [t("results.unrated")]),
  ];
}

/** A forfeit's score may be a stand-in's, and nobody has a place alone or in a game that was called off. */
function outcomeOf({ forfeited, ending, place, players, score }: PastGame): string {
  if (forfeited) return t("results.forfeited");
  if (ending === "aborted" || ending === "abandoned") return t("results.no_result");
  return placing(place, players, score);
}
