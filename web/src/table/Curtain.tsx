/** On a shared device, what hides each player's secrets from the next. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableAnswer } from "../api.gen";
import type { View } from "../games/types";
import { t } from "../locales";
import { TurnClock } from "./Clock";
import { useTable } from "./context";
import { Avatar } from "./Players";
import { PromptBar, PromptContext } from "./PromptBar";
import { Status } from "./Status";
import { awaitedSeats, ownSeats } from "./seats";
import "./curtain.css";

const isShared = ({ seats, status }: TableAnswer) => seats.length > 1 && status === "playing";

/**
 * Whether the curtain is down over a view, and the one way to lift it. It falls when the turn of whoever lifted it
 * ends. While nobody at the device is awaited, anyone may look, until somebody else is.
 */
export function useCurtain(view: View): { down: boolean; lift(seat: number): void } {
  const { table, answer } = useTable();
  const lifted = useRef<{ seat: number; hadTurn: boolean } | null>(null);
  const awaited = awaitedSeats(answer);
  if (lifted.current) {
    if (awaited.includes(lifted.current.seat)) lifted.current.hadTurn = true;
    else if (lifted.current.hadTurn || awaited.length > 0) lifted.current = null;
  }
  const lift = (seat: number) => {
    lifted.current = { seat, hadTurn: awaited.includes(seat) };
    table.connect(seat);
  };
  return { down: isShared(answer) && lifted.current?.seat !== view.seat, lift };
}

/** It stands in place of the board, so no secrets are in the page at all. Each player's button keeps its place. */
export function Curtain({ view, onLift }: { view: View; onLift(seat: number): void }) {
  const { answer, names } = useTable();
  const awaited = awaitedSeats(answer);
  const [next] = awaited;
  const mayLook = next === undefined ? ownSeats(answer) : awaited;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (document.querySelector(":modal, input:focus") || heading.current?.focus()), [next]);
  // The log is a seat's own, and may tell what only that seat saw.
  const status = <Status view={{ ...view, to_act: answer.view?.to_act ?? [], log: [] }} />;
  return (
    <section class="curtain">
      <PromptContext.Provider value={{ status, extras: <TurnClock /> }}>
        <PromptBar />
      </PromptContext.Provider>
      <div class="curtain-call">
        {next !== undefined && <Avatar seat={next} />}
        <h2 ref={heading} tabIndex={-1}>
          {next === undefined
            ? t(answer.closes_at === null ? "curtain.wait" : "curtain.deserted")
            : t("curtain.pass", { name: names[next] })}
        </h2>
        <p>{t("curtain.help")}</p>
      </div>
      <div class="row">
        {answer.seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class={seat === next ? "button primary" : "button"}
            data-action={seat === next ? "lift-curtain" : undefined}
            disabled={!mayLook.includes(seat)}
            onClick={() => onLift(seat)}
          >
            {t("curtain.lift", { name: names[seat] })}
          </button>
        ))}
      </div>
    </section>
  );
}
