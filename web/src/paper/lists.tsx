import { api, serverTime } from "../api/client";
import type { PaperList, PaperResult } from "../api.gen";
import { listOf, t } from "../locales";
import { dateOf } from "../locales/time";
import { me } from "../player/me";
import { Icon } from "../shell/Icon";

const GAMES_SHOWN = 3;
/** In seconds: for how long a dealer or a shared pad is taken to be in use. */
const EVENING = 6 * 3600;
const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

type Item = PaperResult | PaperList["games"][number];

/** The results that wait, and the way back to a dealer or a shared pad. */
export async function loadPaper(): Promise<Item[]> {
  if (!me.value) return [];
  const { results, games } = await api.get<PaperList>("/me/paper");
  return [...results, ...games.slice(0, GAMES_SHOWN)];
}

const asksPlayer = ({ seats }: PaperResult) =>
  seats.some(({ player, agrees }) => player === me.value?.id && agrees === null);

export const isCurrent = (item: Item) =>
  "seats" in item ? asksPlayer(item) : serverTime() < item.created_at + EVENING;

/** On the home page. */
export function AtTheRealTable({ items, mayRecord }: { items: Item[]; mayRecord: boolean }) {
  if (items.length === 0 && !mayRecord) return null;
  return (
    <section class="card stack">
      <h2>{t("paper.title")}</h2>
      {items.length > 0 ? (
        <ul class="plain-list ruled">
          {items.map((item) => (
            <PaperLine key={item.id} item={item} />
          ))}
        </ul>
      ) : (
        <p class="muted">{t("paper.lead")}</p>
      )}
      {mayRecord && (
        <p class="row">
          <a class="button" href="/results/new">
            <Icon name="log" />
            {t("paper.record.title")}
          </a>
        </p>
      )}
    </section>
  );
}

export function PaperLine({ item }: { item: Item }) {
  if ("seats" in item) return <ResultLine result={item} />;
  return (
    <li>
      <a href={`/${item.kind}s/${item.id}`}>{t(`paper.activity.${item.kind}`)}</a>
      <p class="muted">{dateOf(item.created_at, MOMENT)}</p>
    </li>
  );
}

export function ResultLine({ result }: { result: PaperResult }) {
  const { id, game, seats, recorded_at } = result;
  const asksMe = asksPlayer(result);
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
