/** The first year of a game for two, on a deal that lets each rule come up in turn. */

import type { Tutorial } from "../types";
import record from "./tutorial-deal.json";

const rival = (...moves: string[]) => moves.map((move) => ({ seat: 1, move }));
const area = (name: string) => `[data-anchor="area-${name}"]`;

export const tutorial: Tutorial = {
  record,
  steps: [
    { text: "asara.tutorial.welcome", spot: ".asara-estate.mine" },
    { text: "asara.tutorial.hand", spot: ".asara-tray" },
    {
      text: "asara.tutorial.base",
      spot: area("base"),
      moves: ["place base blue", "buy red-base-gold"],
      replies: rival("place turret green", "buy green-turret"),
    },
    {
      text: "asara.tutorial.follow",
      spot: area("turret"),
      moves: ["place turret green", "buy red-turret"],
      replies: rival("place trunk purple", "buy green-trunk"),
    },
    {
      text: "asara.tutorial.pair",
      spot: area("trunk"),
      moves: ["place trunk orange+yellow", "buy red-trunk"],
      replies: rival("place base blue", "buy green-base"),
    },
    {
      text: "asara.tutorial.bank",
      spot: area("bank"),
      moves: ["place bank yellow"],
      replies: rival("place build orange", "start green-base green-turret", "done"),
    },
    { text: "asara.tutorial.circle", spot: area("build"), moves: ["place build orange"] },
    {
      text: "asara.tutorial.build",
      spot: ".asara-workshop",
      moves: ["start red-base-gold red-turret", "add red-trunk 1", "done"],
      replies: rival("place bank yellow"),
    },
    { text: "asara.tutorial.standings", spot: ".asara-score-button, .asara-crown" },
    {
      text: "asara.tutorial.spy",
      spot: area("spies"),
      moves: ["place spies green", "look window", "buy red-window-gold"],
      replies: rival("place window purple", "buy brown-window"),
    },
    {
      text: "asara.tutorial.recruit",
      spot: area("recruit"),
      moves: ["place recruit blue"],
      replies: rival("place build orange", "add green-trunk 1", "done"),
    },
    {
      text: "asara.tutorial.coin",
      spot: area("coin"),
      moves: ["place coin purple"],
      replies: rival("place coin purple"),
    },
    {
      text: "asara.tutorial.grow",
      spot: area("build"),
      moves: ["place build orange", "add red-window-gold 1", "done"],
      replies: rival("place coin yellow"),
    },
    { text: "asara.tutorial.patronage", spot: area("patronage"), moves: ["place patronage green"] },
    { text: "asara.tutorial.year", spot: ".asara-year-end" },
    { text: "asara.tutorial.onward" },
  ],
};
