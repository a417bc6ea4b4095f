/** A tournament that is being set up, and the choices that fit together. */

import type { ListedEdition, NewTournament } from "../api.gen";
import { CLOCKS, type ClockTerms, hasClock, isSlow } from "../lobby/clocks";
import type { Options } from "../lobby/plan";

type Chosen = "game" | "format" | "table_size" | "rounds" | "final" | "duplicate" | "odd" | "bot" | "real_tables";

export interface Plan
  extends Required<Pick<NewTournament, Chosen | "name" | "break_seconds" | "round_days" | "listed">> {
  options: Options;
  edition: ListedEdition | null;
  clock: ClockTerms;
}

const USUAL_TURN = { swiss: 120, league: 86_400 };

export const usualClock = (format: Plan["format"]): ClockTerms => ({
  turn_seconds: USUAL_TURN[format],
  bank_seconds: null,
  increment_seconds: 0,
});

export const clocksFor = (format: Plan["format"]) =>
  CLOCKS.filter((clock) => hasClock(clock) && isSlow(clock) === (format === "league"));

export const isDuplicate = ({ duplicate, real_tables }: Plan) => duplicate && !real_tables;

export function oddChoices(plan: Plan): Plan["odd"][] {
  const fits = {
    smaller: plan.table_size > 2 && !isDuplicate(plan),
    bot: !plan.real_tables,
    bye: plan.table_size === 2 || plan.format === "swiss",
  };
  return (["smaller", "bot", "bye"] as const).filter((odd) => fits[odd]);
}

export const oddOf = (plan: Plan) => oddChoices(plan).find((odd) => odd === plan.odd) ?? oddChoices(plan)[0] ?? "bye";

export function requestOf(plan: Plan): NewTournament {
  const { clock, edition, ...terms } = plan;
  return {
    ...terms,
    ...(!plan.real_tables && clock),
    edition: edition?.name ?? null,
    duplicate: isDuplicate(plan),
    odd: oddOf(plan),
  };
}
