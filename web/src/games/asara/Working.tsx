import type { AsaraContest, AsaraEntry } from "../../api.gen";
import { t } from "../../locales";
import type { WorkingProps } from "../types";
import { yearScoresIn } from "./board/history";
import type { Asara } from "./shapes";
import { sentences } from "./words";

/** Puts the engine's figures for one line of a final score into a phrase. */
export function Working(props: WorkingProps<Asara>) {
  const text = sentences(...phrasesOf(props));
  return text ? <span>{text}</span> : null;
}

function phrasesOf({ view, guide, seat, line }: WorkingProps<Asara>): string[] {
  const { towers = [], coins } = view.board.players[seat] ?? {};
  const { section, coins_per_point: rate } = view.edition.scoring;
  const contest = guide.details.contests.find(({ name }) => name === line);
  if (contest) return contest.entries.filter((entry) => entry.seat === seat).map((entry) => award(entry, contest));
  switch (line) {
    case "building": {
      const count = towers.reduce((sum, { height, lit }) => sum + height + lit, 0);
      return [t("asara.working.building", { count, each: section })];
    }
    case "years": {
      const scored = yearScoresIn(view.log).flatMap((score) => (score.seat === seat ? score.prestige : []));
      // A game that was ended early also scores the year that it was in.
      const unfinished = guide.details.standings[seat]?.this_year || [];
      return [scored.concat(unfinished).join(" + ")];
    }
    default:
      return typeof coins === "number" ? [t("asara.working.money", { coins, rate })] : [];
  }
}

function award(entry: AsaraEntry, { entries, prizes }: AsaraContest): string {
  const { place, size, lit } = entry;
  const count = entries.filter((other) => other.place === place).length;
  const measure = t(entry.tower === null ? "asara.working.towers" : "asara.working.height", { size });
  const what = lit > 0 ? t("asara.working.lit", { what: measure, lit }) : measure;
  const terms = { what, count, first: prizes[0], second: prizes[1], prestige: entry.prestige };
  return t(`asara.working.${count > 1 ? "tied_" : ""}${place === 1 ? "first" : "second"}`, terms);
}
