import { useId } from "preact/hooks";
import { BLOCK, FAIRWAY, FIRST_STREET, HEIGHT, HORIZON, STREETS, WIDTH } from "./geometry";

/** The land runs on past the sheet's edges, to fill a frame of any shape. */
const BEYOND = 500;
const STARS = Array.from(
  { length: 90 },
  (_, index) => `M${((index * 173) % 1100) - 150} ${((index * index * 7) % 331) - 290}h0`,
);
const RANGE =
  "l90-26 70 14 110-30 90 28 80-16 70 18 60-24 50 12 40-20 70 30 60-14 50 10 80-30 60 22 40-8 70 24 90-34 " +
  "60 20 50-10 80 26 90-22 120 20 110-24 100 34z";

export function Backdrop() {
  const sky = useId();
  const across = { x: -BEYOND, width: WIDTH + 2 * BEYOND };
  return (
    <g class="backdrop">
      <linearGradient id={sky} gradientUnits="userSpaceOnUse" x2="0" y2={HORIZON}>
        <stop class="zenith" />
        <stop class="afterglow" offset="1" />
      </linearGradient>
      <rect {...across} y={-BEYOND} height={BEYOND + HORIZON} fill={`url(#${sky})`} />
      <path class="stars" d={STARS.join("")} />
      <path class="range" d={`M${-BEYOND} ${HORIZON - 14}${RANGE}`} />
      <rect class="range" {...across} y={HORIZON - 16} height="17" />
      <rect class="ground" {...across} y={HORIZON} height={HEIGHT + BEYOND} />
      <rect class="fairway" {...across} y={HORIZON} height={FAIRWAY - 2} />
      <Palm x={12} />
      <Palm x={WIDTH - 8} />
      {STREETS.map((street, row) => (
        <text key={street} class="street-name" x="10" y={FIRST_STREET + row * BLOCK.height + 68}>
          {street}
        </text>
      ))}
    </g>
  );
}

function Palm({ x }: { x: number }) {
  return (
    <path
      class="palm"
      transform={`translate(${x} ${HORIZON + 24})`}
      d="M0 0q5-24 1-46m0 0q-9-9-17 1M1-46q-10 0-12 12M1-46q-1-10-10-12M1-46q4-11 13-10M1-46q11-4 16 6M1-46q8 3 8 14"
    />
  );
}
