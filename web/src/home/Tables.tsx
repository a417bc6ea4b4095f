import type { ComponentChildren } from "preact";
import { serverTime } from "../api/client";
import type { Occupant, TableSummary } from "../api.gen";
import { coverOf } from "../games";
import { listOf, t } from "../locales";
import { dateOf, inUnits } from "../locales/time";
import { backOn } from "../slow/Holiday";
import { DropButton } from "../table/results/Dropping";
import { forfeitsIn, isCalledOff } from "../table/results/standing";
import { canReturn, firstDeadline, namesOf, placing } from "../table/seats";

const NAMES_SHOWN = 4;

interface Props {
  title: string;
  tables: TableSummary[];
  /** The path that a table's id follows in its link. */
  under?: string;
  /** Whether these are the player's games in hand, which say what concerns them now. */
  current?: boolean;
  /** The ids of tables that cannot be read. */
  damaged?: string[];
  /** With it, each table can be dropped from the player's list. */
  onDropped?(): void;
  /** Buttons beside the title. */
  children?: ComponentChildren;
}

export function Tables({ title, tables, under = "/tables", current, damaged = [], onDropped, children }: Props) {
  if (tables.length + damaged.length === 0) return null;
  return (
    <section class="stack">
      <div class="row">
        <h2 class="grow">{title}</h2>
        {children}
      </div>
      <ul class="table-list plain-list">
        {tables.map((table) => (
          <li key={table.id}>
            <TableLink
              table={table}
              under={under}
              concerns={[...endingOf(table), ...(current ? concernsAt(table) : [])]}
            />
            {onDropped && (
              <DropButton id={table.id} seated={!table.result && table.seats.length > 0} onDropped={onDropped} />
            )}
          </li>
        ))}
        {damaged.map((id) => (
          <li key={id}>
            <a class="table-link" href={`/tables/${id}`}>
              <div class="cover" />
              <strong>{t("damaged")}</strong>
            </a>
            {onDropped && <DropButton id={id} onDropped={onDropped} />}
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
          {table.practice && <b>{t("record.practice")} · </b>}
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

/** That a game was cut short, and who forfeited it. */
function endingOf({ result, players }: TableSummary): string[] {
  if (!result) return [];
  const remarks = [
    result.ending !== "played_out" && t(`ending.${result.ending}`),
    forfeitsIn(result, namesOf(players)),
  ];
  return remarks.flatMap((remark) => remark || []);
}

function concernsAt({ status, players, seats, lesson, rematch, closes_at, abandon_votes }: TableSummary): string[] {
  if (status !== "playing") return rematch ? [t("status.rematch")] : [];
  const names = namesOf(players);
  const votes = players.flatMap(({ votes }, seat) =>
    votes.length > 0 ? t("hand_over.votes", { name: names[seat], count: votes.length }) : [],
  );
  return [
    closes_at === null
      ? seats.some((seat) => canReturn(players[seat]?.absence)) && t("home.stand_in")
      : t("deserted", { time: timeUntil(closes_at) }),
    seats.some((seat) => players[seat]?.forfeited) && t("forfeit.so_far"),
    abandon_votes.length > 0 &&
      t("abandon.offer", { name: names[players.findIndex(({ id }) => id === abandon_votes[0])] }),
    clockAt(players, seats, names),
    lesson !== null && t("home.lesson"),
    votes[0],
  ].flatMap((concern) => concern || []);
}

/** The player's own time left, or else that of whoever has the least. */
function clockAt(players: Occupant[], seats: number[], names: string[]): string | null {
  const own = firstDeadline(players, seats);
  const deadline = own ?? firstDeadline(players, [...players.keys()]);
  if (deadline === null) return null;
  const time = timeUntil(deadline);
  if (own !== null) return t("home.time_left", { time });
  const seat = players.findIndex((player) => player.deadline === deadline);
  const [name, date] = [names[seat], backOn(players[seat], serverTime())];
  return date ? t("holiday.of", { name, date }) : t("home.their_time", { name, time });
}

const timeUntil = (moment: number) => inUnits(Math.max(0, moment - serverTime()));

function stateOf({ your_turn, status, seats: [seat], result, players, closes_at }: TableSummary): string {
  if (your_turn) return t(closes_at === null ? "turn.yours" : "stand_in.return");
  if (!result || seat === undefined) return t(`status.${status}`);
  if (result.forfeited.includes(seat)) return t("results.forfeited");
  if (isCalledOff(result)) return t("results.no_result");
  return placing(result.places[seat], players.length, result.scores[seat]);
}
