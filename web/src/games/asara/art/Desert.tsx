import "./art.css";

/** It is 40 wide and 30 high, and walks to the right. */
export const CAMEL =
  "M4 12q3-3 5-4 5-8 11 0 3 4 6 4 3-1 3-7 0-4 4-4l5 2q1 3-4 3 0 11-9 13l1 11h-2.5L21 20l-2 10h-2.5l1-10q-4 1-7-1l1 11H9l-2-8-2 8H2.5L4 18l-2 3z";

const OLD_TOWN =
  "M0 0v-16h14v-8h12v8h8v-30l3-9 3 9v30h8v-8c-5-12 9-15 13-23 4 8 18 11 13 23v8h12v-6h16v10h10v-7q8-16 16 0v7h8v-24l2.5-8 2.5 8v24h16V0z";
const FRONDS =
  "M0 0q-14-9-27 4Q-13-2 0 0q-17-1-21 17Q-12 5 0 0q-6-15-21-12Q-8-8 0 0q3-16 19-14Q7-9 0 0q15-8 27 5Q13-1 0 0q17 1 19 18Q11 6 0 0z";
const STARS =
  "M60 40h0m90 50h0m70-62h0m110 44h0m80-50h0m70 78h0m90-64h0m60 40h0m100-52h0m50 70h0m90-46h0m80-26h0m60 66h0m90-50h0m70 34h0m80-48h0m60 72h0m50-44h0";

function Palm({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g class="palm" transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-3 0q-2-30 7-54h2Q0-30 3 0z" />
      <path d={FRONDS} transform="translate(5 -54)" />
    </g>
  );
}

/** The land behind the towers. The sun, which is the moon by night, crosses the sky as `progress` goes from 0 to 1. */
export function Desert({ progress }: { progress: number }) {
  const sun = `${360 + 520 * progress}px ${125 - 55 * Math.sin(Math.PI * progress)}px`;
  return (
    <svg class="asara-desert" viewBox="0 0 1400 260" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="stars" d={STARS} />
      <g class="sun" style={{ translate: sun }}>
        <circle r={58} opacity={0.15} />
        <circle r={40} opacity={0.25} />
        <circle r={26} />
      </g>
      <path class="clouds" d="M150 84h130m-90 14h150M1010 62h150m-110 14h170M760 128h110" />
      <g class="town">
        {["translate(220 186)", "translate(770 184) scale(-1.1 1.1)", "translate(1130 190) scale(.9)"].map((place) => (
          <path key={place} d={OLD_TOWN} transform={place} />
        ))}
      </g>
      <path class="far" d="M0 168q110 22 260 8t280-4 300 2 270 8 290-22v100H0z" />
      <g class="town">
        {[820, 848, 876].map((x) => (
          <path key={x} d={CAMEL} transform={`translate(${x} ${156 + (x - 820) / 28}) scale(.6)`} />
        ))}
      </g>
      <path class="middle" d="M0 214q160-44 340-12t380 0 340-4 340 4v58H0z" />
      <Palm x={150} y={226} size={1.2} />
      <Palm x={180} y={226} size={0.8} />
      <Palm x={560} y={222} size={0.7} />
      <Palm x={1010} y={226} size={0.7} />
      <Palm x={1034} y={226} size={1} />
      <path class="near" d="M0 222q200-10 420 2t480-2 500 0v38H0z" />
    </svg>
  );
}
