import { GOLD } from "./palette";
import "./art.css";

const gilt = { fill: GOLD.face, stroke: GOLD.edge };

const TOKENS = {
  coin: (
    <g {...gilt}>
      <circle cx={12} cy={12} r={10} />
      <path d="M12 7l5 5-5 5-5-5z" fill="#e5a812" />
    </g>
  ),
  prestige: (
    <path
      d="m12 1.5 3.2 6.7 7.3 1-5.3 5.1 1.3 7.3L12 18l-6.5 3.6 1.3-7.3L1.5 9.2l7.3-1z"
      fill="#62dccf"
      stroke="#0b5555"
    />
  ),
  ornament: <path d="m12 2 8 10-8 10-8-10z" {...gilt} />,
  lit: <path d="M5 22V11q0-6 7-9 7 3 7 9v11zm7-12q-5 7 0 9 5-2 0-9" fill="#fff3a6" stroke="#b45f00" />,
  first: <path d="m2 7 5.5 5L12 3.5l4.5 8.5L22 7l-2 13H4z" {...gilt} />,
  cards: (
    <g fill="#4b3a36" stroke="#f0d9a8">
      <rect x={3} y={4} width={12} height={17} rx={2} transform="rotate(-12 9 12)" />
      <rect x={9} y={3} width={12} height={17} rx={2} transform="rotate(10 15 12)" />
    </g>
  ),
  patronage: (
    <g stroke="#3a2214">
      <path d="M12 10q-3-7 3-9.5 1 5-3 9.5z" fill="#35b5b0" />
      <path d="M5 21C-2 14 4 7 12 7s14 7 7 14q-7-3-14 0z" fill="#fffaf0" />
      <path d="M5 20q4-7 13-11M19 20Q15 13 6 9" fill="none" stroke-width={0.8} />
      <circle cx={12} cy={13} r={3} fill="#c62f3e" stroke={GOLD.edge} />
    </g>
  ),
};

type TokenName = keyof typeof TOKENS;

/** A small picture that stands in a line of text. */
export function Token({ name }: { name: TokenName }) {
  return (
    <svg class="asara-token" viewBox="0 0 24 24" stroke-width={1.3} stroke-linejoin="round" aria-hidden="true">
      {TOKENS[name]}
    </svg>
  );
}

/** A number of coins, points or cards. */
export function Amount({ of, children }: { of: TokenName; children: number | string }) {
  return (
    <span class="asara-amount">
      <Token name={of} />
      {children}
    </span>
  );
}
