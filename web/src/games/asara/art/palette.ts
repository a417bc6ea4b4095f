/** Each colour has shapes of its own, so that nothing depends on telling hues apart. */

import type { CardColour, TowerColour } from "../shapes";

interface Stone {
  wall: string;
  light: string;
  dark: string;
  /** The masonry of a wall that spans x from 6 to 34 and y from 0 to 22. */
  pattern: { d: string; stroke: string; "stroke-width": number; "stroke-linecap"?: "round" };
  /** The turret's roof, which rests on y = 27. */
  roof: string;
  /** A mark around the origin, for where masonry would be too small to read. */
  emblem: string;
}

export const STONES: Record<TowerColour, Stone> = {
  brown: {
    wall: "#bd8752",
    light: "#e9c697",
    dark: "#5f3b1c",
    pattern: {
      d: "M6 7h28M6 12h28M6 17h28M13 2v5m14-5v5M10 7v5m10-5v5m10-5v5M13 12v5m14-5v5M10 17v5m10-5v5m10-5v5",
      stroke: "#7d5128",
      "stroke-width": 0.9,
    },
    roof: "M8 27v-7h3.5v-6H15V8h3V4h4v4h3v6h3.5v6H32v7z",
    emblem: "M-3.5-3.5h7v7h-7z",
  },
  green: {
    wall: "#2c8c65",
    light: "#a9e3c1",
    dark: "#104733",
    pattern: {
      d: "M6 2l7 10-7 10M20 2l-7 10 7 10M20 2l7 10-7 10M34 2l-7 10 7 10",
      stroke: "#a9e3c1",
      "stroke-width": 1.2,
    },
    roof: "M6 27q11-7 14-24 3 17 14 24z",
    emblem: "M0-5l4.4 5L0 5l-4.4-5z",
  },
  red: {
    wall: "#bb342e",
    light: "#f8d2b9",
    dark: "#641615",
    pattern: { d: "M6 7.5h28M6 13h28M6 18.5h28", stroke: "#f0b79b", "stroke-width": 1.8 },
    roof: "M12 27C2 20 9 13 15 10q4.3-2 5-7 .7 5 5 7c6 3 13 10 3 17z",
    emblem: "M0-4.5l4.8 8.3h-9.6z",
  },
  black: {
    wall: "#333245",
    light: "#b0b2d0",
    dark: "#0f0e16",
    pattern: {
      d: "M10 7h0m10 0h0m10 0h0M15 12.5h0m10 0h0M10 18h0m10 0h0m10 0h0",
      stroke: "#b0b2d0",
      "stroke-width": 2.4,
      "stroke-linecap": "round",
    },
    roof: "M8 27l2-15 4.5 9L20 2l5.5 19 4.5-9 2 15z",
    emblem: "M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z",
  },
  white: {
    wall: "#fbf8f0",
    light: "#ffffff",
    dark: "#56657a",
    pattern: { d: "M10 2v20m5-20v20m5-20v20m5-20v20m5-20v20", stroke: "#aebfd0", "stroke-width": 1 },
    roof: "M8 27v-4a12 13 0 0 1 10.5-12.9L20 4l1.5 6.1A12 13 0 0 1 32 23v4z",
    emblem: "M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  },
};

interface Suit {
  field: string;
  /** What is readable on the field. */
  ink: string;
  /** A drop, a leaf, a flame, a moon or a sun, within 10 of the origin. */
  sign: string;
}

export const SUITS: Record<CardColour, Suit> = {
  blue: { field: "#2569c3", ink: "#ffffff", sign: "M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3c0-4 4-8 7-13z" },
  green: {
    field: "#3b8a3a",
    ink: "#ffffff",
    sign: "M-1.2 10V4C-5 8-10 5-10 1c0-3 3-5 6-4-3-4 0-7 4-7s7 3 4 7c3-1 6 1 6 4 0 4-5 7-8.8 3v6z",
  },
  orange: {
    field: "#f08427",
    ink: "#401c00",
    sign: "M0-10l3.5 9L9-6c1 5 1 15-9 15S-10-1-9-6l5.5 5z",
  },
  purple: { field: "#74399f", ink: "#ffffff", sign: "M2-9.3A9.5 9.5 0 1 0 9 4 8 8 0 0 1 2-9.3z" },
  yellow: {
    field: "#f6d33c",
    ink: "#4a3500",
    sign: "M0-10l2 5.2 5.1-2.3-2.3 5.1L10 0 4.8 2l2.3 5.1L2 4.8 0 10l-2-5.2-5.1 2.3 2.3-5.1L-10 0l5.2-2-2.3-5.1L-2-4.8z",
  },
};

export const GOLD = { face: "#ffcf3f", edge: "#8a5a00", shine: "#fffbe0" };
