/** What the coach says, in the reader's language. */

import type { Judgement, ReplayAnswer, ReplaySummary } from "../api.gen";
import { loadGame } from "../games";
import type { Position } from "../games/types";
import { keysUnder, loadCatalogue, say, t } from "../locales";
import { numbered } from "../table/seats";
import { useReplay } from "./context";

const SIGNS = { good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A game's module, with the words that the coach has for it. */
export async function loadCoached(name: string) {
  const [game] = await Promise.all([loadGame(name), loadCatalogue(`games/${name}/coaching`)]);
  return game;
}

/** The year or the round of the turn with this index. */
export function periodOf({ turns }: ReplayAnswer, index: number): string {
  const period = turns[index]?.period;
  return period ? say(period) : "";
}

export function namesIn({ names }: Pick<ReplaySummary, "names">): string[] {
  const inWords = (name: string | null, seat: number) =>
    keysUnder("bot").some((level) => level === name)
      ? t(`bot.${name}`)
      : (name ?? t("new.guest", { number: seat + 1 }));
  return numbered(names.map(inWords));
}

/** A seat's name, with its forfeit. */
export function SeatName({ seat }: { seat: number }) {
  const { names, result } = useReplay();
  const name = names[seat];
  return <bdi>{result?.forfeited.includes(seat) ? t("forfeit.name", { name }) : name}</bdi>;
}

export const hasBetter = ({ grade, best, played }: Judgement) => grade !== "good" && best.join() !== played.join();

/** What a turn gave up, in the measure that it is graded by. It is rounded down, as the grades are. */
export function costOf({ graded_by, loss, points_lost }: Judgement): string {
  const percent = Math.round(1000 * loss) / 10;
  if (graded_by === "chance") return t("replay.cost.chance", { percent: Math.floor(percent) || percent });
  return t("replay.cost.points", { points: Math.floor(10 * points_lost) / 10 });
}

/** A review that an earlier release stored has only its one reason. */
export function reasonsOf({ reason, explanation }: Judgement, { view, names }: Position): string[] {
  return (explanation?.reasons ?? (reason ? [reason] : [])).map(({ params, ...message }) => {
    const source = params.line && t(`${view.game}.source.${params.line}`);
    return say({ ...message, params: { ...params, source } }, names);
  });
}

export function Grade({ grade }: Pick<Judgement, "grade">) {
  return (
    <span class="grade" data-grade={grade}>
      <b aria-hidden="true">{SIGNS[grade]}</b> {t(`replay.grade.${grade}`)}
    </span>
  );
}
