import type { TowerColour } from "../shapes";
import { STONES } from "./palette";
import { Emblem } from "./Tile";
import { Token } from "./Token";

const SILHOUETTES: Record<string, string> = {
  tallest: "M-2 6v-8L0-6l2 4v8z",
  towers: "M-3 6v-7l3-5 3 5v7z",
  most_towers: "M-6 6V0l1.5-3L-3 0v6zm4.5 0v-7L0-4l1.5 3v7zM3 6V0l1.5-3L6 0v6z",
};

/** The picture of a line of the score. */
export function LineIcon({ line }: { line: string }) {
  const silhouette = SILHOUETTES[line];
  if (!silhouette && !(line in STONES)) return <Token name={line === "money" ? "coin" : "prestige"} />;
  return (
    <svg class="asara-token" viewBox="-7 -7 14 14" aria-hidden="true">
      {silhouette ? (
        <path d={silhouette} fill="currentColor" />
      ) : (
        <>
          <circle r={7} fill="#e6dcc6" />
          <Emblem colour={line as TowerColour} />
        </>
      )}
    </svg>
  );
}
