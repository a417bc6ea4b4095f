export type HotelSize = "large" | "small";

const SHAPES: Record<HotelSize, string[]> = {
  large: [
    "M-22 0v-38h7v-16h7v-10H8v10h7v16h7V0M0-64v-10",
    "M-20 0v-52L20-68V0M-10-56v-12",
    "M-22 0v-30h6v-24a16 16 0 0 1 32 0v24h6V0",
  ],
  small: ["M-22 0v-22h12v-7h20v7h12V0", "M-22 0v-19l44-10V0", "M-22 0v-19q22-16 44 0V0"],
};
const FLOORS: Record<HotelSize, number[]> = { large: [-8, -17, -26, -35, -44], small: [-6, -14] };

interface Props {
  size: HotelSize;
  /** One that is not built is the dotted outline of what could be. */
  built: boolean;
  variety?: number;
}

/** A hotel that stands on the origin. */
export function Hotel({ size, built, variety = 0 }: Props) {
  const shape = SHAPES[size][variety % SHAPES[size].length];
  return (
    <g class={`hotel tone-${size}`} data-built={built}>
      <path class="plan" d={shape} />
      <g class="tower">
        <path class="halo" d={shape} />
        <path class="roof" d={shape} />
        <path class="windows" d={FLOORS[size].map((y) => `M-12 ${y}h25`).join("")} />
      </g>
    </g>
  );
}
