import type { View } from "../games/types";
import { say, t } from "../locales";
import { inUnits } from "../locales/time";
import { backOn } from "../slow/Holiday";
import { useNow } from "./Clock";
import { useTable } from "./context";

const MOST_NAMED = 3;

/** What the prompt bar says while the viewer has nothing to choose: who is awaited, and what happened last. */
export function Status({ view }: { view: View }) {
  const { table, answer, presence, live, names } = useTable();
  if (answer.rematch) return <>{t("status.rematch")}</>;
  if (answer.result?.ended_early) return <>{t(`ending.${answer.result.ending}`)}</>;
  if (view.is_over) return <>{t("status.over.sentence")}</>;
  if (!live) return <>{t("status.connecting")}</>;
  if (answer.closes_at !== null) return <Deserted closesAt={answer.closes_at} />;

  const awaited = view.to_act.map((seat) => {
    const player = answer.players[seat];
    const date = backOn(player, table.now());
    if (date) return t("holiday.of", { name: names[seat], date });
    const away = player?.kind === "human" && !player.absence && presence && !presence.seats.includes(seat);
    return away ? t("status.away", { name: names[seat] }) : names[seat];
  });
  const latest = view.log.at(-1);
  return (
    <>
      {view.seat === null && <span class="badge">{t("status.watching")}</span>}{" "}
      {awaited.length > MOST_NAMED ? t("status.many", { count: awaited.length }) : t("status.few", { names: awaited })}
      {latest && <small aria-hidden="true">{say(latest, names)}</small>}
    </>
  );
}

function Deserted({ closesAt }: { closesAt: number }) {
  return <>{t("deserted", { time: inUnits(Math.max(0, closesAt - useNow())) })}</>;
}
