import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { OwnerLog } from "../api.gen";
import { say, t } from "../locales";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { momentOf, Pager } from "./parts";

const PAGE = 100;

export function Log() {
  const [ends, setEnds] = useState<number[]>([]);
  const query = ends.length > 0 ? `?before=${ends.at(-1)}` : "";
  const { value, ...loading } = useLoad(() => api.get<OwnerLog>(`/admin/log${query}`), [query]);
  if (!value) return <Unloaded {...loading} />;
  const last = value.entries[PAGE - 1];
  return (
    <div class="stack">
      {value.entries.length === 0 && <p class="muted">{t("console.found", { count: 0 })}</p>}
      <ul class="console-list plain-list ruled">
        {value.entries.map(({ at, act, by_operator, owner, player, table }) => (
          <li key={at}>
            <div class="grow">
              <p>
                {say(act)}
                {(player || table) && " · "}
                <strong>{player?.name ?? table}</strong>
              </p>
              <p class="muted">
                {momentOf(at)} · {by_operator ? "serai admin" : (owner?.name ?? t("console.former_owner"))}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <Pager
        onBack={ends.length > 0 && (() => setEnds(ends.slice(0, -1)))}
        onOn={!!last && (() => setEnds([...ends, last.at]))}
      />
    </div>
  );
}
