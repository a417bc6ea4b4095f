import { type Message, say, t } from "../../../locales";
import type { Position } from "../../types";
import type { Asara } from "../shapes";
import { type Sort, valuesOf } from "./parts";

type Why = Message | { move: string } | { text: string };

/** Why no legal move has these parts, in the engine's words wherever it has some. */
export function whyNot(parts: string[], position: Position<Asara>): Why {
  const { view, guide, names } = position;
  const waitingFor = view.board.turn?.seat;
  if (waitingFor === undefined) return { text: t("asara.why.over") };
  if (waitingFor !== view.seat) return { text: t("asara.why.waiting", { name: names[waitingFor] }) };
  if (view.legal_moves.length === 0 || !guide.prompt) return { text: t("asara.why.only_looking") };
  return refusal(parts, position) ?? { text: t("asara.why.first", { prompt: say(guide.prompt, names) }) };
}

function refusal(parts: string[], { view, guide }: Position<Asara>): Why | undefined {
  const { areas, tiles, refusals } = guide.details;
  const { phase } = view.board;
  const value = (sort: Sort) => valuesOf(parts, sort)[0];
  const [area, tile, tower] = [value("area"), value("tile"), value("tower")];
  if (phase === "place") {
    if (tile || tower) return { text: t("asara.why.not_building") };
    const cards = valuesOf(parts, "card").sort().join("+");
    const guided = areas[area ?? ""];
    return guided && (guided.unavailable ?? guided.refusals[cards] ?? { move: `place ${area} ${cards}` });
  }
  if (phase === "build") {
    if (tile && tower) return { move: `add ${tile} ${tower}` };
    if (tower) return { text: t("asara.why.nothing_for_tower") };
    return tile ? tiles[tile] : refusals[parts.join()];
  }
  return tiles[value("offer") ?? ""] ?? refusals[`look ${value("pile")}`] ?? refusals[`draw ${value("draw")}`];
}
