import type { Casino } from "../shapes";
import { Glyph } from "./Glyph";

/** What is printed on a lot, and what has happened there. */
export interface Plot {
  number?: number | null;
  crane?: boolean;
  unbuilt?: boolean;
  star?: boolean;
  staged?: boolean;
  casino?: Casino;
  served?: boolean;
  copy?: boolean;
}

const ROOFS = [
  "M2 38V28h9v-8h9v-7h14v7h9v8h9v10M27 13V5",
  "M2 38V30L52 15v23M12 27V16m-4 0h8",
  "M2 38V29h8a17 17 0 0 1 34 0h8v9M27 12V6",
  "M2 38 27 10l25 28M18 20h18",
  "M2 38V17h20v10h30v11M40 27v-7m-5 0h10v-6H35z",
];
const WINDOWS = [
  "M15 32h24M23 23h8",
  "M24 32h24M38 25h10",
  "M16 32h22M20 24h14",
  "M15 32h24M22 26h10",
  "M7 23h10M7 32h40",
];
const CASINO_ROOFS: Record<Casino, string> = {
  vip: "M2 38V26h6V10L27 2l19 8v16h6v12",
  fountain: "M2 38v-8h5v-8a20 20 0 0 1 40 0v8h5v8",
  money: "M2 38 8 28V12l9-9h20l9 9v16l6 10",
};
const THEATRE_ROOF = "M2 38v-6q25-10 50 0v6";
const ON_THE_ROOF = { x: 27, y: 21, size: 23 };
const UNDER_THE_CRANE = { x: 35, y: 69, size: 21 };

/** One lot, 54 by 86. Every state is always drawn, so that CSS can move between them. */
export function Building({ plot, variety = 0 }: { plot: Plot; variety?: number }) {
  const { number, casino, star, unbuilt } = plot;
  const open = typeof number === "number";
  const roof = casino ? CASINO_ROOFS[casino] : star ? THEATRE_ROOF : ROOFS[variety % ROOFS.length];
  const tone = casino ?? (star ? "show" : "plain");
  return (
    <g class={`building tone-${tone}`} data-open={open} data-unbuilt={!!unbuilt} data-staged={!!plot.staged}>
      {star && <path class="beams" d="M8 38-4 0h16zm38 0L58 0H42z" />}
      <g class="walls">
        <path class="halo" d={`${roof}V84H2V38`} />
        <path class="roof" d={roof} />
        {tone === "plain" && <path class="windows" d={WINDOWS[variety % WINDOWS.length]} />}
        <rect class="front" x="2" y="38" width="50" height="46" />
        <rect class="blank" x="8" y="45" width="38" height="32" rx="4" />
      </g>
      {plot.crane && <Crane />}
      <Marquee number={number} />
      {casino && <Glyph name={casino} {...(unbuilt ? UNDER_THE_CRANE : ON_THE_ROOF)} />}
      {star && (
        <g class="star">
          <Glyph name="show" x={casino ? 47 : 27} y={casino ? 10 : 17} size={casino ? 22 : 30} />
        </g>
      )}
      {plot.crane && !unbuilt && <Badge name={open ? "crane" : "debt"} x={7} y={12} />}
      {plot.served && <Badge name="check" x={6} y={33} />}
      {plot.copy && <Badge name="copy" x={48} y={35} />}
    </g>
  );
}

/** Even numbers have square signs and odd ones round, so that a streak stands out. */
function Marquee({ number }: Pick<Plot, "number">) {
  const odd = (number ?? 0) % 2 === 1;
  return (
    <g class={odd ? "marquee odd" : "marquee"}>
      <rect x="4" y="41" width="46" height="40" rx={odd ? 18 : 3} />
      <rect class="bulbs" x="4" y="41" width="46" height="40" rx={odd ? 18 : 3} pathLength="24" />
      <text x="27" y="72">
        {number}
      </text>
    </g>
  );
}

function Crane() {
  return (
    <g class="site tone-crane">
      <path class="lattice" d="M11 76V18h8v58m-8-50 8 8-8 8 8 8-8 8 8 8-8 8M1 26h52L15 12 1 26m14-14v6M42 26v18" />
      <path class="lattice" d="m34 52 8-8 8 8" />
      <path class="load" d="M31 52h22v6H31zM1 26h7v8H1z" />
      <path class="fence" d="M2 80h50" />
    </g>
  );
}

export function Badge({ name, x, y }: { name: "check" | "copy" | "crane" | "debt" | "cross"; x: number; y: number }) {
  return (
    <g class={`seal tone-${name}`}>
      <circle cx={x} cy={y} r="10" />
      <Glyph name={name} x={x} y={y} size={13} />
    </g>
  );
}
