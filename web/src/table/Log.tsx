import { useState } from "preact/hooks";
import type { LiveTable } from "../api/live";
import type { LogEntry, View } from "../games/types";
import { say, t } from "../locales";
import { useTable } from "./context";
import { setMark, useMark } from "./marks";
import { Scroller } from "./Scroller";
import { inOwnLanguage, seatColour } from "./seats";

const PAGE = 200;

const turnKey = (table: LiveTable, view: View) => `${table.path} turn ${view.seat}`;

/** Note that the viewer moves now: all that follows in the log is new to them. */
export const markTurn = (table: LiveTable, view: View) => setMark(turnKey(table, view), view.log.length);

const withOwnName = (entry: LogEntry): LogEntry =>
  typeof entry.params.name === "string"
    ? { ...entry, params: { ...entry.params, name: inOwnLanguage(entry.params.name) } }
    : entry;

/** The game's log with the table's notices in their places. What came since the viewer's last turn is marked. */
export function Log({ view }: { view: View }) {
  const { table, answer, names } = useTable();
  const [shown, setShown] = useState(PAGE);
  const marked = useMark(turnKey(table, view));
  const { log, seat } = view;
  const moved = marked ?? log.findLastIndex((entry) => entry.seat === seat);
  const firstNew = seat === null ? -1 : log.findIndex((entry, index) => index >= moved && entry.seat !== seat);
  const from = Math.max(0, log.length - shown);

  const line = (entry: LogEntry, isNew: boolean, kind = "") => (
    <li
      key={entry}
      class={kind}
      data-new={isNew}
      style={entry.seat === null ? {} : { "--seat": seatColour(entry.seat) }}
    >
      {say(withOwnName(entry), names)}
    </li>
  );
  const lines = [];
  for (let index = from; index <= log.length; index++) {
    const isNew = firstNew >= 0 && index >= firstNew;
    if (index === firstNew) lines.push(<li class="since">{t("log.since")}</li>);
    for (const notice of answer.notices) if (notice.log_index === index) lines.push(line(notice, isNew, "notice"));
    const entry = log[index];
    if (entry) lines.push(line(entry, isNew, entry.seat === null ? "general" : ""));
  }

  return (
    <Scroller label={t("log")}>
      {from > 0 && (
        <button type="button" class="button quiet small" onClick={() => setShown(shown + PAGE)}>
          {t("log.earlier")}
        </button>
      )}
      <ol class="log plain-list">{lines}</ol>
    </Scroller>
  );
}
