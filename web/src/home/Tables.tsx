import type { TableSummary } from "../api.gen";
import { coverOf } from "../games";
import { listOf, t } from "../locales";
import { dateOf } from "../locales/time";
import { namesOf, placing } from "../table/seats";

const NAMES_SHOWN = 4;

interface Props {
  title: string;
  tables: TableSummary[];
  /** The path that a table's id follows in its link. */
  under?: string;
}

export function Tables({ title, tables, under = "/tables" }: Props) {
  if (tables.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="table-list plain-list">
        {tables.map((table) => (
          <li key={table.id}>
            <TableLink table={table} under={under} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function TableLink({ table, under }: { table: TableSummary; under: string }) {
  const Cover = coverOf(table.game);
  const names = namesOf(table.players).filter((_, seat) => table.players[seat]?.kind !== "open");
  return (
    <a class="table-link" href={`${under}/${table.id}`} data-yours={table.your_turn}>
      <div class="cover" aria-hidden="true">
        {Cover && <Cover />}
      </div>
      <div class="grow">
        <strong>{t(`${table.game}.title`)}</strong>
        <p class="muted">{names.length > NAMES_SHOWN ? t("players.count", { count: names.length }) : listOf(names)}</p>
        <p class="muted">
          <span class={table.your_turn ? "badge accent" : "badge"}>{stateOf(table)}</span>{" "}
          {dateOf(table.changed_at, { month: "short", day: "numeric" })}
        </p>
      </div>
    </a>
  );
}

function stateOf({ your_turn, status, seats: [seat], result, players }: TableSummary): string {
  if (your_turn) return t("turn.yours");
  if (!result || seat === undefined) return t(`status.${status}`);
  return placing(result.ranks[seat], players.length, result.scores[seat]);
}
