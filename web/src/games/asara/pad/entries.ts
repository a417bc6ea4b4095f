/** What has been entered on the score pad. The browser keeps it, as a phone beside the board soon sleeps. */

import { t } from "../../../locales";
import { figureOf } from "../../../paper/parts";
import { remembered } from "../../../shell/store";
import type { TowerColour } from "../shapes";

export interface PadTower {
  colour: TowerColour;
  height: number;
  lit: number;
}

/** The figures are as typed, so that the server is the one judge of them. */
export interface PadPlayer {
  name: string;
  prestige: string;
  coins: string;
  towers: PadTower[];
}

export const NEW_PLAYER: PadPlayer = { name: "", prestige: "", coins: "", towers: [] };
export const EMPTY_PAD = [NEW_PLAYER, NEW_PLAYER];

export const entries = remembered("serai.asara.pad", { players: EMPTY_PAD });

export const nameOf = (player: PadPlayer, seat: number) =>
  player.name.trim() || t("asara.pad.player", { number: seat + 1 });

/** The finished game in the form that the server scores. */
export const descriptionOf = (players: PadPlayer[]) => ({
  game: "asara",
  players: players.map((player, seat) => ({
    name: nameOf(player, seat),
    prestige: figureOf(player.prestige),
    coins: figureOf(player.coins),
    towers: player.towers,
  })),
});
