/** What the console's tabs share. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

const PAGE = 50;
const TYPING_PAUSE = 250;

export const momentOf = (seconds: number) => dateOf(seconds, { dateStyle: "medium", timeStyle: "short" });

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ListProps<T> {
  /** The route below `/admin`, which is also the key of the list in its answer. */
  name: "players" | "tables" | "results";
  filter?: Record<string, string>;
  /** More fields beside the search. */
  tools?: ComponentChildren;
  row(item: T, reload: () => void): ComponentChildren;
}

/** One of the club's lists, to search and to page through. */
export function SearchList<T extends { id: string }>({ name, filter, tools, row }: ListProps<T>) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = new URLSearchParams({ search, ...filter }).toString();
  const [place, setPlace] = useState({ query, skip: 0 });
  const skip = place.query === query ? place.skip : 0;
  const { value, ...loading } = useLoad(
    () => api.get<Record<typeof name, T[]> & { total: number }>(`/admin/${name}?${query}&skip=${skip}`),
    [query, skip],
  );
  const turn = (pages: number) => setPlace({ query, skip: skip + pages * PAGE });
  return (
    <div class="stack">
      <div class="row bottom">
        <label class="field grow">
          <span>{t("console.search")}</span>
          <input type="search" maxLength={200} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        {tools}
      </div>
      <p class="muted" role="status">
        {value && t("console.found", { count: value.total })}
      </p>
      {value ? (
        <ul class="console-list plain-list ruled">
          {value[name].map((item) => (
            <li key={item.id}>{row(item, loading.reload)}</li>
          ))}
        </ul>
      ) : (
        <Unloaded {...loading} />
      )}
      <Pager onBack={skip > 0 && (() => turn(-1))} onOn={skip + PAGE < (value?.total ?? 0) && (() => turn(1))} />
    </div>
  );
}

export function Pager({ onBack, onOn }: Record<"onBack" | "onOn", false | (() => void)>) {
  if (!onBack && !onOn) return null;
  return (
    <div class="row end">
      <button type="button" class="button small" disabled={!onBack} onClick={onBack || undefined}>
        {t("console.newer")}
      </button>
      <button type="button" class="button small" disabled={!onOn} onClick={onOn || undefined}>
        {t("console.older")}
      </button>
    </div>
  );
}

/** A badge for each of these that is true. */
export function Marks(marks: Record<string, boolean>) {
  return (
    <>
      {Object.keys(marks).map(
        (mark) =>
          marks[mark] && (
            <span key={mark} class="badge">
              {t(`console.mark.${mark}`)}
            </span>
          ),
      )}
    </>
  );
}
