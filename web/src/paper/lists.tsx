import { api } from "../api/client";
import type { PaperList, PaperResult } from "../api.gen";
import { listOf, t } from "../locales";
import { dateOf } from "../locales/time";
import { me } from "../player/me";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/useLoad";

const GAMES_SHOWN = 3;
const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

export const RecordLink = () => (
  <p class="row">
    <a class="button quiet" href="/results/new">
      <Icon name="log" />
      {t("paper.record.title")}
    </a>
  </p>
);

/** On the home page: the results that wait, and the way back to a dealer or a shared pad. */
export function AtTheRealTable() {
  const { value } = useLoad(async () => me.value && api.get<PaperList>("/me/paper"));
  if (!value || value.results.length + value.games.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("paper.title")}</h2>
      <ul class="plain-list ruled">
        {value.results.map((result) => (
          <ResultLine key={result.id} result={result} />
        ))}
        {value.games.slice(0, GAMES_SHOWN).map(({ kind, id, created_at }) => (
          <li key={id}>
            <a href={`/${kind}s/${id}`}>{t(`paper.activity.${kind}`)}</a>
            <p class="muted">{dateOf(created_at, MOMENT)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ResultLine({ result: { id, game, seats, recorded_at } }: { result: PaperResult }) {
  const asksMe = seats.some(({ player, agrees }) => player === me.value?.id && agrees === null);
  const state = asksMe ? "asks_you" : seats.some(({ agrees }) => agrees === false) ? "disputed" : "waiting";
  return (
    <li class="row">
      <div class="grow">
        <a href={`/results/${id}`}>{t("paper.result_of", { game: t(`${game}.title`) })}</a>
        <p class="muted">
          {dateOf(recorded_at)} · {listOf(seats.map(({ name }) => name))}
        </p>
      </div>
      <span class={asksMe ? "badge accent" : "badge"}>{t(`paper.state.${state}`)}</span>
    </li>
  );
}
