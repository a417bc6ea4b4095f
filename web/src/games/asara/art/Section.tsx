/** The four sections of a tower. Each is 40 wide, and drawn down from its top at y = 0. */

import type { AsaraSection } from "../../../api.gen";
import type { TowerColour } from "../shapes";
import { GOLD, STONES } from "./palette";
import "./art.css";

export const SECTION_WIDTH = 40;
export const SECTION_HEIGHTS = { base: 27, trunk: 22, window: 22, turret: 38 };

type Stone = (typeof STONES)[TowerColour];

const PANES = "M11 19v-8q0-3.5 3.7-5.5 3.8 2 3.8 5.5v8zm10.5 0v-8q0-3.5 3.8-5.5Q29 7.5 29 11v8z";

export function Section({ colour, section }: { colour: TowerColour; section: AsaraSection }) {
  const stone = STONES[colour];
  const { kind, gold, lit } = section;
  return (
    <g stroke={stone.dark} stroke-width={0.8} stroke-linejoin="round">
      {kind === "turret" ? <Turret stone={stone} /> : <Wall stone={stone} />}
      {kind === "base" && <Gate stone={stone} />}
      {kind === "window" && <Panes stone={stone} lit={lit} />}
      {gold && !lit && <Ornament y={kind === "turret" ? 25 : 0} />}
    </g>
  );
}

function Wall({ stone }: { stone: Stone }) {
  return (
    <>
      <path d="M6 0h28v22H6z" fill={stone.wall} />
      <path {...stone.pattern} fill="none" />
      <path class="asara-shade" d="M27 0h7v22h-7z" />
      <path d="M4.5 0h31v2.6h-31z" fill={stone.light} />
    </>
  );
}

function Gate({ stone }: { stone: Stone }) {
  return (
    <>
      <path d="M6 9 2 15v8h4zm28 0 4 6v8h-4z" fill={stone.wall} />
      <path d="M.5 22h39v5H.5z" fill={stone.light} />
      <path
        d="M14.5 27V17C11 12 16 8.5 20 6c4 2.5 9 6 5.5 11v10z"
        fill="#3a2214"
        stroke={stone.light}
        stroke-width={1.5}
      />
      <path d="M20 8v19" stroke="#a8784a" />
    </>
  );
}

function Panes({ stone, lit }: { stone: Stone; lit: boolean }) {
  return (
    <>
      {lit && <ellipse class="asara-glow" cx={20} cy={12} rx={10} ry={7} />}
      <path d={PANES} fill={lit ? "#fff3a6" : "#17233f"} stroke={lit ? "#b45f00" : stone.light} stroke-width={1.3} />
      {lit && <path d="M14.7 11q3 5 0 6.5-3-1.5 0-6.5m10.6 0q3 5 0 6.5-3-1.5 0-6.5" fill="#f58a14" stroke="none" />}
      <path d="M8.5 19h23v1.8h-23z" fill={stone.light} stroke-width={0.5} />
    </>
  );
}

function Turret({ stone }: { stone: Stone }) {
  return (
    <>
      <path d="M9 27h22v9H9z" fill={stone.wall} />
      <path d="M14 35v-3.5m6 3.5v-3.5m6 3.5v-3.5" stroke-width={2.6} stroke-linecap="round" />
      <path d={stone.roof} fill={stone.wall} />
      <path class="asara-shade right" d={stone.roof} />
      <path d={stone.emblem} transform="translate(20 19.5) scale(.62)" fill={stone.pattern.stroke} stroke="none" />
      <path d="M7.5 26h25v2.4h-25zM3.5 34.5h33L34 38H6z" fill={stone.light} />
      <circle cx={20} cy={2.5} r={1.6} fill={stone.light} />
    </>
  );
}

function Ornament({ y }: { y: number }) {
  return (
    <g transform={`translate(0 ${y})`} fill={GOLD.face} stroke={GOLD.edge} stroke-width={0.7}>
      <path d="M3.5-.5h33V3q-2.75 4-5.5 0-2.75 4-5.5 0-2.75 4-5.5 0-2.75 4-5.5 0Q11.75 7 9 3 6.25 7 3.5 3z" />
      <path d="M20-3.5l4 5-4 5-4-5z" fill={GOLD.shine} />
      <path class="asara-glint" d="M33-5q.6 5.4 6 6-5.4.6-6 6-.6-5.4-6-6 5.4-.6 6-6z" />
    </g>
  );
}
