import type { View } from "../games/types";
import { say, t } from "../locales";
import { useTable } from "./context";

const MOST_NAMED = 3;

/** What the prompt bar says while the viewer has nothing to choose: who is awaited, and what happened last. */
export function Status({ view }: { view: View }) {
  const { answer, presence, live, names } = useTable();
  if (answer.rematch) return <>{t("status.rematch")}</>;
  if (view.is_over || answer.result?.ended_early) return <>{t("status.over.sentence")}</>;
  if (!live) return <>{t("status.connecting")}</>;

  const awaited = view.to_act.map((seat) => {
    const player = answer.players[seat];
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
