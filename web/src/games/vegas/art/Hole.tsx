export type HoleState = "idle" | "next" | "circled" | "lost";

/** A golf hole with its par, centred on the origin. */
export function Hole({ par, state }: { par: number; state: HoleState }) {
  return (
    <g class="hole" data-state={state}>
      <ellipse class="green" rx="22" ry="15" />
      <ellipse class="ring" rx="22" ry="15" />
      <text y="7">{par}</text>
      <path class="flag" d="M17 4v-24l14 5-14 5" />
      {state === "lost" && <path class="strike" d="m-15 10 30-20" />}
    </g>
  );
}
