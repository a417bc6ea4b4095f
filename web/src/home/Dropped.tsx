import { api } from "../api/client";
import type { TableList } from "../api.gen";
import { listOf, t } from "../locales";
import { me } from "../player/me";
import { useAction } from "../shell/actions";
import { useLoad } from "../shell/useLoad";
import { namesOf } from "../table/seats";

/** The way back to the unfinished tables that the player took off their list, of which `shown` remain. */
export function Dropped({ shown, onRestored }: { shown: number; onRestored(): void }) {
  const { value } = useLoad(async () => me.value && api.get<TableList>("/me/dropped-tables"), [shown]);
  const { queue } = useAction({ aloud: true });
  if (!value?.tables.length) return null;
  return (
    <details>
      <summary>{t("dropped", { count: value.tables.length })}</summary>
      <ul class="plain-list ruled">
        {value.tables.map(({ id, game, players }) => (
          <li key={id} class="row">
            <span class="grow">
              <a href={`/tables/${id}`}>{t(`${game}.title`)}</a> <span class="muted">{listOf(namesOf(players))}</span>
            </span>
            <button
              type="button"
              class="button small"
              onClick={() => queue(() => api.put(`/me/tables/${id}`).then(onRestored))}
            >
              {t("dropped.restore")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
