import { useEffect } from "preact/hooks";
import { t } from "../locales";
import { callPlayer } from "../shell/alerts";
import { ownTables, useTournament } from "./following";

export const isTournament = (path: string | null) => !!path?.startsWith("/tournaments/");

/** At a finished table of a tournament: the way back to it, or to the player's next table once that has opened. */
export function Onward({ path, table }: { path: string; table: string }) {
  const { value } = useTournament(path);
  const next = value && ownTables(value).findLast((each) => each !== table);
  useEffect(() => void (next && callPlayer(t("room.started"), value?.name ?? "")), [next]);
  return (
    <a class="button primary" href={next ? `/tables/${next}` : path} data-action="onward">
      {t(next ? "tournaments.next_table" : "tournaments.standings")}
    </a>
  );
}
