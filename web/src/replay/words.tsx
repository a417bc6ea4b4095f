/** What the coach says, in the reader's language. */

import type { Judgement, ReplaySummary } from "../api.gen";
import { keysUnder, say, t } from "../locales";
import { numbered } from "../table/seats";
import { useReplay } from "./context";

const SIGNS = { good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

export function namesIn({ names }: ReplaySummary): string[] {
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

export const hasBetter = ({ best, played }: Judgement) => best.join() !== played.join();

/** What a turn gave up, in the measure that it is graded by. It is rounded down, as the grades are. */
export function costOf({ graded_by, loss, points_lost }: Judgement): string {
  const percent = Math.round(1000 * loss) / 10;
  if (graded_by === "chance") return t("replay.cost.chance", { percent: Math.floor(percent) || percent });
  return t("replay.cost.points", { points: Math.floor(10 * points_lost) / 10 });
}

export function reasonOf({ reason }: Judgement, game: string): string | null {
  if (!reason) return null;
  const { line } = reason.params;
  return say(line ? { ...reason, params: { ...reason.params, source: t(`${game}.source.${line}`) } } : reason);
}

export function Grade({ grade }: Pick<Judgement, "grade">) {
  return (
    <span class="grade" data-grade={grade}>
      <b aria-hidden="true">{SIGNS[grade]}</b> {t(`replay.grade.${grade}`)}
    </span>
  );
}
