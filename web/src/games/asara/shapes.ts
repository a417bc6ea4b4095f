import type { AsaraBoard, AsaraDetails, AsaraEdition, AsaraSection } from "../../api.gen";

export interface Asara {
  board: AsaraBoard;
  details: AsaraDetails;
  edition: AsaraEdition;
}

export const TOWER_COLOURS = ["brown", "green", "red", "black", "white"] as const;
export const CARD_COLOURS = ["blue", "green", "orange", "purple", "yellow"] as const;
export const MARKETS = ["base", "trunk", "window", "turret"] as const;
export const SERVICES = ["coin", "bank", "patronage", "spies", "recruit", "lit"] as const;

export type TowerColour = (typeof TOWER_COLOURS)[number];
export type CardColour = (typeof CARD_COLOURS)[number];
export type ServiceName = (typeof SERVICES)[number];

/** How the notation writes a card or a tile that the viewer may not see. */
export const HIDDEN = "?";

/** A tile's colour, and the section that it shows. */
export function readTile(tile: string): { colour: TowerColour; section: AsaraSection } {
  const [colour, kind, gold] = tile.split("-");
  const lit = kind === "lit";
  const section = { kind: (lit ? "window" : kind) as AsaraSection["kind"], gold: gold !== undefined, lit };
  return { colour: colour as TowerColour, section };
}

export const sectionsOf = (tiles: string[]) => tiles.map((tile) => readTile(tile).section);

/** Equal tiles or cards, each with how many there are. */
export const tally = (pieces: string[]) =>
  [...new Set(pieces)].map((piece) => [piece, pieces.filter((each) => each === piece).length] as const);

export const range = (length: number) => Array.from({ length }, (_, index) => index);
