/**
 * A move is made by pointing at its parts: `place base blue` at `area-base` and `card-blue`. A part's name is also
 * that of its target. This only reads the notation: what is legal is the engine's to say.
 */

export type Sort = "area" | "card" | "offer" | "pile" | "draw" | "tile" | "tower";

/** What every pair has as a further part, for when one card would do as well. It need not be pointed at. */
export const PAIR = "pair";

export const part = (sort: Sort, value: string | number) => `${sort}-${value}`;

export const sortOf = (name: string) => name.replace(/-.*/, "");

export const valuesOf = (parts: string[], sort: Sort) =>
  parts.filter((name) => sortOf(name) === sort).map((name) => name.slice(sort.length + 1));

export function partsOf(move: string): string[] {
  const [verb = "", first = "", second = ""] = move.split(" ");
  switch (verb) {
    case "place": {
      const cards = second.split("+").map((colour) => part("card", colour));
      return [part("area", first), ...cards, ...(cards.length > 1 ? [PAIR] : [])];
    }
    case "buy":
    case "keep":
      return [part("offer", first)];
    case "look":
      return [part("pile", first)];
    case "draw":
      return [part("draw", first)];
    case "start":
      return [part("tile", first), part("tile", second)];
    case "add":
      return [part("tile", first), part("tower", second)];
    default:
      return [verb];
  }
}

export const isPair = (move: string) => partsOf(move).includes(PAIR);

export const opensPile = (move: string) => /^(look|draw) /.test(move);

export const countOf = (parts: string[], name: string) => parts.filter((each) => each === name).length;

export const hasParts = (move: string, parts: string[]) =>
  parts.every((name) => countOf(parts, name) <= countOf(partsOf(move), name));
