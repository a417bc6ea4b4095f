/** The picture of each area that is neither a market nor the building circle. */

import type { ServiceName } from "../shapes";
import { CAMEL } from "./Desert";
import { GOLD } from "./palette";

const PLASTER = "#f6e3bd";
const DOORWAY = "#4a2c1a";
const TEAL = "#35a5a5";

function Coins({ x, count }: { x: number; count: number }) {
  return (
    <g fill={GOLD.face} stroke={GOLD.edge}>
      {Array.from({ length: count }, (_, index) => (
        <rect key={index} x={x} y={54 - 4 * index} width={15} height={4} rx={2} />
      ))}
    </g>
  );
}

const LANDMARKS = {
  coin: (
    <>
      <path d="M20 22C6 32 2 58 16 58h18c14 0 10-26-4-36l5-10q-5 3-10-1-5 4-10 1z" fill="#b9773f" />
      <path d="M18 22h14m-7 0-5 9m5-9 6 8" stroke="#c62f3e" stroke-width={2.2} stroke-linecap="round" />
      <Coins x={42} count={5} />
      <Coins x={29} count={3} />
    </>
  ),
  bank: (
    <>
      <path d="M17 26C13 14 26 12 30 4c4 8 17 10 13 22z" fill={GOLD.face} />
      <path d="M7 28h46v30H7z" fill={PLASTER} />
      <path d="M4 25h52v5H4zm0 30h52v3H4z" fill="#d9b877" />
      <path d="M11 55V41q0-4 4-6 4 2 4 6v14zm14 0V40q0-4 5-7 5 3 5 7v15zm16 0V41q0-4 4-6 4 2 4 6v14z" fill={DOORWAY} />
      <Coins x={22.5} count={3} />
    </>
  ),
  patronage: (
    <>
      <path d="M4 58V22h8v36zm44 0V22h8v36zM12 32h36v26H12z" fill={PLASTER} />
      <path d="M3 22q0-6 5-10 5 4 5 10zm44 0q0-6 5-10 5 4 5 10zM19 32C10 20 26 17 30 9c4 8 20 11 11 23z" fill={TEAL} />
      <path d="M30 9V1l9 2.5L30 6" fill="#c62f3e" />
      <path d="M24 58V47c-3-5 3-8 6-10 3 2 9 5 6 10v11z" fill="#c62f3e" />
      <path d="M8 28v5m44-5v5M17 41v6m26-6v6" stroke-width={2.4} stroke-linecap="round" />
    </>
  ),
  spies: (
    <>
      <path d="M6 58q2-16 11-21C12 20 22 9 30 4c8 5 18 16 13 33q9 5 11 21z" fill="#4d4884" />
      <path d="M19 27q11-10 22 0-11 8-22 0z" fill="#d9a273" />
      <path d="M22.5 26.5q3-3 6 0-3 2-6 0m9 0q3-3 6 0-3 2-6 0" fill="#fff" stroke-width={0.6} />
      <path d="M26.5 26.2h0m9 0h0" stroke-width={2.2} stroke-linecap="round" />
      <path d="M17 37q13 9 26 0M30 44v14" fill="none" stroke="#a7a2dd" />
      <circle cx={30} cy={42} r={2.6} fill={GOLD.face} />
    </>
  ),
  recruit: (
    <>
      <path d={CAMEL} transform="translate(2 15) scale(1.43)" fill="#d09a5b" stroke-width={0.7} />
      <path d="M15 25q8-11 16 0v13H15z" fill="#c62f3e" />
      <path d="M15 33h16" stroke={GOLD.face} stroke-width={2} stroke-dasharray="2 1.5" />
    </>
  ),
  lit: (
    <>
      <circle class="asara-glow" cx={30} cy={35} r={22} />
      <path d="M30 1v8" />
      <path d="M19 23q2-9 11-14 9 5 11 14zm3 26h16l-5 6-3 4-3-4z" fill="#b9773f" />
      <path d="M19 23h22l4 11-7 15H22l-7-15z" fill="#fff3a6" />
      <path d="M25 23l-2 11 3 15m9-26 2 11-3 15" fill="none" />
      <path d="M30 30q6 10 0 13-6-3 0-13" fill="#f58a14" stroke="none" />
    </>
  ),
};

export function Landmark({ name }: { name: ServiceName }) {
  return (
    <svg class="asara-landmark" viewBox="0 0 60 60" stroke="#4a2c1a" stroke-linejoin="round" aria-hidden="true">
      {LANDMARKS[name]}
    </svg>
  );
}
