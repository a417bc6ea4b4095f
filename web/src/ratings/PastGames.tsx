import { useState } from "preact/hooks";
import type { PastGame, PlayedGame, Rival } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { inOwnLanguage, numbered, placing } from "../table/seats";
import { EloChange } from "./Elo";

const SHOWN_AT_FIRST = 20;

export const nameOf = ({ name, level }: Rival) => (level ? t(`bot.${level}`) : inOwnLanguage(name ?? t("name.guest")));

/** A player's finished games, each with its rivals, its marks and what it did to their rating. */
export function PastGames({ games, own }: { games: PlayedGame[]; own: boolean }) {
  const [all, setAll] = useState(false);
  const shown = all ? games : games.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="past-games card stack">
      <h2>{t(own ? "results.past" : "record.past")}</h2>
      {games.length === 0 && <p class="muted">{t(own ? "results.no_games" : "rating.none")}</p>}
      <ul class="plain-list ruled">
        {shown.map((game, index) => (
          <Entry key={`${game.result.ended_at}/${index}`} {...game} />
        ))}
      </ul>
      {shown.length < games.length && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("record.all_games", { count: games.length })}
        </button>
      )}
    </section>
  );
}

function Entry({ result: past, rivals }: PlayedGame) {
  const title = t(`${past.game}.title`);
  const unnamed = past.players - 1 - rivals.length;
  const names = [
    ...numbered(rivals.map(nameOf)),
    ...(unnamed > 0 ? [t("record.more_rivals", { count: unnamed })] : []),
  ];
  return (
    <li>
      <div class="grow">
        {past.table ? <a href={`/${past.real_table ? "results" : "tables"}/${past.table}`}>{title}</a> : title}
        {rivals.length > 0 && <p class="muted">{t("record.against", { names })}</p>}
        <p class="muted row">
          {dateOf(past.ended_at)}
          {remarksOn(past).map((remark) => (
            <span key={remark} class="badge">
              {remark}
            </span>
          ))}
        </p>
      </div>
      <div class="past-outcome">
        <p>{outcomeOf(past)}</p>
        {past.rating_change && <EloChange {...past.rating_change} />}
      </div>
    </li>
  );
}

function remarksOn({ rated, resigned, ending, practice, real_table }: PastGame): string[] {
  return [
    ...(real_table ? [t("paper.real_table")] : []),
    ...(ending && ending !== "played_out" ? [t(`results.ending.${ending}`)] : []),
    ...(resigned ? [t("absence.resigned")] : []),
    ...(rated ? [] : [t(practice ? "record.practice" : "results.unrated")]),
  ];
}

/** A forfeit's score may be a stand-in's, and nobody has a place alone or in a game that was called off. */
function outcomeOf({ forfeited, ending, place, players, score }: PastGame): string {
  if (forfeited) return t("results.forfeited");
  if (ending === "aborted" || ending === "abandoned") return t("results.no_result");
  return placing(place, players, score);
}
