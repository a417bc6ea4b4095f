/** What a finished game counted for, in words. The server decides it. */

import type { TableResult } from "../../api.gen";
import type { View } from "../../games/types";
import { listOf, t } from "../../locales";

const MOST_NAMED = 3;

export type Standing = Pick<TableResult, "scores" | "places" | "forfeited" | "ending">;

/** Only a game that was played out has winners. */
export const hasWon = ({ ending, places, forfeited }: Standing, seat: number) =>
  ending === "played_out" && places[seat] === 1 && !forfeited.includes(seat);

/** In a game that was called off, nobody has a place. */
export const isCalledOff = ({ ending }: Standing) => ending === "aborted" || ending === "abandoned";

/** Nor are places worth showing in a game that was cut short with everyone level. */
export const hasPlaces = (result: Standing) =>
  result.ending === "played_out" || (!isCalledOff(result) && result.places.some((place) => place > 1));

/** A view for a board, whose `ranks` are the places that count. */
export const asCounted = (view: View, result: TableResult | null): View =>
  result ? { ...view, result: { ...result, ranks: result.places } } : view;

function fewOf(names: string[], seats: number[]): string {
  if (seats.length > MOST_NAMED) return t("players.count", { count: seats.length });
  return listOf(seats.map((seat) => names[seat] ?? ""));
}

/** Who won, or else how the game ended. */
export function verdict(result: Standing, names: string[], own: number | null): string {
  if (result.ending !== "played_out") return t(`ending.${result.ending}`);
  const winners = [...names.keys()].filter((seat) => hasWon(result, seat));
  if (winners.length === 0) return t(names.length === 1 ? "results.forfeited" : "ending.no_winner");
  if (names.length === 1) return t("score.alone", { score: result.scores[0] });
  if (winners.length > 1) return t("score.shared", { names: fewOf(names, winners) });
  return t(winners[0] === own ? "score.you_win" : "score.wins", { name: fewOf(names, winners) });
}

export const forfeitsIn = ({ forfeited }: Standing, names: string[]) =>
  forfeited.length > 0 && t("forfeit.names", { names: fewOf(names, forfeited) });

/** All that a result's figures do not show, a sentence each. */
export function remarksOn(result: TableResult, names: string[]): string[] {
  const { ending, resigned, rated } = result;
  return [
    ending !== "played_out" && t(`ending.${ending}.text`),
    forfeitsIn(result, names),
    ending === "played_out" && resigned.length > 0 && t("outcome.resigned", { names: fewOf(names, resigned) }),
    result.voided ? t("ending.voided") : rated !== null && t(rated ? "ending.rated" : "ending.unrated"),
  ].flatMap((remark) => remark || []);
}
