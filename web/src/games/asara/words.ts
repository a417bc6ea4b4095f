/** Asara's pieces and moves, in the reader's language. */

import type { AsaraEdition, AsaraTower } from "../../api.gen";
import { type Formats, t } from "../../locales";
import type { Position } from "../types";
import { partsOf, valuesOf } from "./board/parts";
import { type Asara, HIDDEN, readTile } from "./shapes";

export const priceOf = (tile: string, edition: AsaraEdition) => edition.colours[readTile(tile).colour].price;

export function tileName(tile: string): string {
  if (tile === HIDDEN) return t("asara.tile.hidden");
  const { colour, section } = readTile(tile);
  return t(section.gold ? "asara.tile.gold" : "asara.tile.plain", { colour, kind: section.lit ? "lit" : section.kind });
}

export const wareName = (tile: string, edition: AsaraEdition) =>
  t("asara.ware", { tile, price: priceOf(tile, edition) });

export function towerName({ colour, height, ornaments, lit }: AsaraTower): string {
  const extras = [ornaments > 0 && t("asara.tower.ornaments", { ornaments }), lit > 0 && t("asara.tower.lit", { lit })];
  return [t("asara.tower", { colour, height }), ...extras].filter(Boolean).join(t("asara.comma"));
}

/** Those that apply, one after another. */
export const sentences = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join(t("asara.stop"));

export const formats: Formats = {
  "asara.tile": tileName,
  "asara.card": (colour) => t(colour === HIDDEN ? "asara.card_hidden" : `asara.colour.${colour}`),
};

/** The coach also speaks of a turn's later steps, which are not yet legal, and so have no known cost. */
export function describe(move: string, { view, guide }: Position<Asara>): string {
  const [verb] = move.split(" ");
  const parts = partsOf(move);
  const [area] = valuesOf(parts, "area");
  const [number] = valuesOf(parts, "tower");
  const tower = view.board.players[view.seat ?? -1]?.towers[Number(number) - 1];
  const tiles = [...valuesOf(parts, "offer"), ...valuesOf(parts, "tile")];
  const choice = guide.details.choices[move];
  const draw = view.edition.lit.draws.find(({ see }) => `draw ${see}` === move);
  const params = {
    ...(draw && { draws: draw.see, keeps: draw.keep, cost: draw.cost }),
    ...(verb === "buy" && { cost: priceOf(tiles[0] ?? "", view.edition) }),
    ...choice,
    area,
    tiles,
    cards: valuesOf(parts, "card"),
    pile: valuesOf(parts, "pile"),
    height: tower?.height,
  };
  const action = t(verb === "add" && !tower ? "asara.move.add_to_new" : `asara.move.${verb}`, params);
  const outcome = choice && (choice.plot ? "plot" : OUTCOMES[area ?? ""]);
  return outcome ? t(`asara.outcome.${outcome}`, { ...params, action }) : action;
}

const OUTCOMES: Record<string, string> = {
  coin: "coins",
  bank: "coins",
  patronage: "patronage",
  spies: "spy",
  recruit: "cards",
};
