/** The home page loads this before the game, so it stands alone. */

const TOWERS = [
  ["M14 140V92h12V78h20v14h12v48M36 78V66", "#63d3ff"],
  ["M62 140V62l36-20v98", "#ff7ae0"],
  ["M222 140V70a18 18 0 0 1 36 0v70M240 52V40", "#ffdf5e"],
  ["m260 140 27-54 27 54", "#72f09a"],
];
const WINDOWS =
  "M22 102h29m-29 11h29m-29 11h29M70 72h22M70 84h22M70 96h22m-22 12h22m-22 12h22M229 76h22m-22 12h22m-22 12h22m-22 12h22m-22 12h22M277 122h22";
const SIGN = "M160 36 214 66q6 5 0 10l-54 30-54-30q-6-5 0-10z";

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true" fill="none" stroke-linejoin="round">
      <linearGradient id="vegas-dusk" x2="0" y2="1">
        <stop stop-color="#150f33" />
        <stop offset="0.5" stop-color="#5c2383" />
        <stop offset="0.8" stop-color="#ff7f78" />
      </linearGradient>
      <path d="M0 0h320v180H0z" fill="url(#vegas-dusk)" />
      <path
        d="M20 20h0m40 14h0m34-20h0m40 12h0m76-12h0m30 14h0m46-12h0m18 34h0M28 52h0"
        stroke="#fff"
        stroke-width="1.6"
        stroke-linecap="round"
      />
      <path d="M110 140 60 0h34zm100 0L262 0h34z" fill="#fff3cf" opacity="0.1" />
      <path d="m0 122 40-12 60 16 34-10 40 12 50-16 50 10 46-14v72H0z" fill="#2c1656" />
      {TOWERS.map(([shape, neon]) => (
        <g key={shape} stroke={neon}>
          <path d={shape} stroke-width="7" opacity="0.25" />
          <path d={shape} stroke-width="1.6" fill="#1d1745" />
        </g>
      ))}
      <path d={WINDOWS} stroke="#fff3cf" stroke-width="4" stroke-dasharray="4 4.5" />
      <path d="M152 140V26h16v114" stroke="#63d3ff" stroke-width="3" />
      <path d={SIGN} stroke="#ffdf5e" stroke-width="12" opacity="0.3" />
      <path d={SIGN} fill="#fff3cf" stroke="#e0367f" stroke-width="6" />
      <path d={SIGN} stroke="#fff" stroke-width="3" stroke-dasharray="0 7" stroke-linecap="round" />
      <path d="m160 8 4 9 10 1-7.5 6.5 2 10-8.5-5-8.5 5 2-10L146 18l10-1z" fill="#ffdf5e" />
      <text x="160" y="80" fill="#2c1656" font-size="24" font-weight="700" text-anchor="middle" textLength="62">
        3 5 7
      </text>
      <path d="M0 140h320v40H0z" fill="#0c0828" />
      <path d="M0 170h320" stroke="#4a4384" stroke-width="2" stroke-dasharray="12 10" />
      <path d="M0 155h104" stroke="#b06bff" stroke-width="4" opacity="0.7" />
      <path d="m216 151 60-8v22l-60-8z" fill="#fff3cf" opacity="0.2" />
      <path d="M104 160v-10l16-2 7-9h58l10 9 21 3v9z" fill="#fdf7ff" />
      <path d="M129 145h57" stroke="#3b2a7a" stroke-width="6" stroke-dasharray="12 3" />
      <path d="M124 160h0m74 0h0" stroke="#0c0828" stroke-width="15" stroke-linecap="round" />
      <path d="M124 160h0m74 0h0" stroke="#c3adff" stroke-width="7" stroke-linecap="round" />
    </svg>
  );
}
