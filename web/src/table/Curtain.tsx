import { useLayoutEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../api/live";
import type { TableAnswer } from "../api.gen";
import type { View } from "../games/types";
import { t } from "../locales";
import { useTable } from "./context";
import { Avatar } from "./Players";
import { ownSeats } from "./seats";

/** On a shared device: the seat that it must be passed to before anything more is shown, if any. */
export function nextAtDevice(table: LiveTable, answer: TableAnswer, view: View, watching: boolean): number | undefined {
  if (answer.seats.length < 2 || answer.status !== "playing" || view.seat === null) return undefined;
  if (table.seat !== view.seat) return table.seat ?? view.seat;
  const awaited = ownSeats(answer).filter((seat) => view.to_act.includes(seat));
  return watching || awaited.includes(view.seat) ? undefined : awaited[0];
}

/** It stands in place of the board, so the last player's secrets are not in the page at all. */
export function Curtain({ seat }: { seat: number }) {
  const { table, names } = useTable();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [seat]);
  return (
    <section class="curtain">
      <Avatar seat={seat} />
      <h2 ref={heading} tabIndex={-1}>
        {t("curtain.pass", { name: names[seat] })}
      </h2>
      <p>{t("curtain.help")}</p>
      <button type="button" class="button primary" data-action="lift-curtain" onClick={() => table.connect(seat)}>
        {t("curtain.lift", { name: names[seat] })}
      </button>
    </section>
  );
}
