import { serverTime } from "../api/client";
import type { TableSummary } from "../api.gen";
import { coverOf } from "../games";
import { listOf, t } from "../locales";
import { dateOf, inUnits } from "../locales/time";
import { canReturn, firstDeadline, namesOf, placing } from "../table/seats";

const NAMES_SHOWN = 4;

interface Props {
  title: string;
  tables: TableSummary[];
  /** The path that a table's id follows in its link. */
  under?: string;
  /** Whether these are the player's games in hand, which say what concerns them now. */
  current?: boolean;
}

export function Tables({ title, tables, under = "/tables", current }: Props) {
  if (tables.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="table-list plain-list">
        {tables.map((table) => (
          <li key={table.id}>
            <TableLink table={table} under={under} concerns={current ? concernsAt(table) : []} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function TableLink({ table, under, concerns }: { table: TableSummary; under: string; concerns: string[] }) {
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
        {concerns.map((concern) => (
          <span key={concern} class="concern">
            {concern}
          </span>
        ))}
      </div>
    </a>
  );
}

function concernsAt({ status, players, seats, lesson, rematch }: TableSummary): string[] {
  if (status !== "playing") return rematch ? [t("status.rematch")] : [];
  const names = namesOf(players);
  const deadline = firstDeadline(players, seats);
  const votes = players.flatMap(({ votes }, seat) =>
    votes.length > 0 ? t("hand_over.votes", { name: names[seat], count: votes.length }) : [],
  );
  return [
    seats.some((seat) => canReturn(players[seat]?.absence)) && t("home.stand_in"),
    deadline !== null && t("home.time_left", { time: inUnits(Math.max(0, deadline - serverTime())) }),
    lesson !== null && t("home.lesson"),
    votes[0],
  ].flatMap((concern) => concern || []);
}

function stateOf({ your_turn, status, seats: [seat], result, players }: TableSummary): string {
  if (your_turn) return t("turn.yours");
  if (!result || seat === undefined) return t(`status.${status}`);
  return placing(result.ranks[seat], players.length, result.scores[seat]);
}
