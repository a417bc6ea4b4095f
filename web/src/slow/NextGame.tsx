/** The way to the next table that awaits the player. */

import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import type { NextGame, TableAnswer } from "../api.gen";
import { hasClock, isSlow } from "../lobby/clocks";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { useTable } from "../table/context";
import { awaitedSeats } from "../table/seats";
import "./slow.css";

const ASK_EVERY = 60_000;

const ask = (after = "") => api.get<NextGame>(`/me/next?after=${after}`);

/** It asks again when it is pressed, as the player may have moved on another device since. */
export function NextGameButton({ count, after }: { count: number; after?: string }) {
  const { run } = useAction({ aloud: true });
  const go = async () => {
    const { table } = await ask(after);
    navigate(table ? `/tables/${table}` : "/");
  };
  if (count === 0) return null;
  return (
    <button type="button" class="button small last next-game" data-action="next-game" onClick={() => run(go)}>
      <span>{t("next_game")}</span>
      <span class="badge accent">{count}</span>
      <Icon name="next" />
    </button>
  );
}

/** Bots reply at once, and a live clock will soon run again, so neither leaves time for another game. */
function hasTimeToLeave(answer: TableAnswer): boolean {
  if (answer.seats.length === 0 || answer.lesson !== null) return false;
  if (answer.status === "over") return true;
  const isLive = hasClock(answer) && !isSlow(answer);
  const awaitsAPerson = answer.view?.to_act.some((seat) => answer.players[seat]?.level === null);
  return !isLive && !!awaitsAPerson && awaitedSeats(answer).length === 0;
}

/** For the prompt bar, while this table does not need the player. */
export function NextGameAtTable() {
  const { answer, live } = useTable();
  const wanted = live && hasTimeToLeave(answer);
  const { value, reload } = useLoad(async () => (wanted ? ask(answer.id) : null), [wanted, answer.id]);
  useEffect(() => {
    if (!wanted) return;
    const askIfInView = () => document.hidden || reload();
    const timer = setInterval(askIfInView, ASK_EVERY);
    document.addEventListener("visibilitychange", askIfInView);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askIfInView);
    };
  }, [wanted]);
  return <NextGameButton count={wanted ? (value?.count ?? 0) : 0} after={answer.id} />;
}
