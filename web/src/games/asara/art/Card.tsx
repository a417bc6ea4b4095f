import { type CardColour, HIDDEN } from "../shapes";
import { SUITS } from "./palette";
import "./art.css";

/** A worker card. A small one has room only for its colour's sign. */
export function Card({ colour, small }: { colour: string; small?: boolean }) {
  const suit = colour === HIDDEN ? undefined : SUITS[colour as CardColour];
  return (
    <svg class="asara-card" viewBox="0 0 50 70" aria-hidden="true">
      <rect x={0.5} y={0.5} width={49} height={69} rx={6} fill="#fffaf0" stroke="#5f4a30" />
      <rect x={3} y={3} width={44} height={64} rx={4} fill={suit?.field ?? "#4b3a36"} />
      {!suit && (
        <path d="M25 9l17 26-17 26L8 35zm0 13 8.5 13L25 48l-8.5-13z" fill="none" stroke="#d9b877" stroke-width={2} />
      )}
      {suit && !small && <Worker {...suit} />}
      {suit && (
        <path
          d={suit.sign}
          fill={suit.ink}
          transform={small ? "translate(25 35) scale(1.7)" : "translate(12.5 13) scale(.7)"}
        />
      )}
    </svg>
  );
}

function Worker({ field, ink, sign }: (typeof SUITS)[CardColour]) {
  return (
    <g stroke="#3a2214" stroke-width={0.7} stroke-linejoin="round">
      <path d="M9 67V38q0-13 17-20 17 7 17 20v29z" fill="#fff6df" fill-opacity={0.82} stroke="none" />
      <path d="M11 67q0-15 11-17h8q11 2 11 17z" fill={field} />
      <path d="M20 39v5q1 7 6 8 5-1 6-8v-5z" fill="#c98f5e" />
      <path d="M20.3 45q5.7 3.5 11.4 0-1 8-5.7 9-4.7-1-5.7-9z" fill="#3a2214" />
      <path d="M23.5 42.5h0m5 0h0" stroke-width={1.4} stroke-linecap="round" />
      <path d="M19 41c-5-6 0-13 7-13s12 7 7 13q-4-1-7-4-3 3-7 4z" fill={field} />
      <path d="M26 37q3-4 7-5m-7 5q-3-4-7-5" fill="none" />
      <path d={sign} transform="translate(26 60.5) scale(.42)" fill={ink} stroke="none" />
    </g>
  );
}

/** A card colour's sign on a disc of that colour. */
export function Sign({ colour }: { colour: string }) {
  const { field, ink, sign } = SUITS[colour as CardColour];
  return (
    <svg class="asara-token" viewBox="-15 -15 30 30" aria-hidden="true">
      <circle r={14} fill={field} stroke="#fffaf0" stroke-width={1.5} />
      <path d={sign} fill={ink} transform="scale(.95)" />
    </svg>
  );
}
