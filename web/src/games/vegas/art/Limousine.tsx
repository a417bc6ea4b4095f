import { Glyph } from "./Glyph";

/** Seen from above, heading east from the origin. */
export function Limousine() {
  return (
    <g>
      <path d="m22-6 22-7v26L22 6z" fill="#fff6c9" opacity="0.3" />
      <rect x="-25" y="-9.5" width="50" height="19" rx="7" fill="#fdf7ff" stroke="#150f33" stroke-width="2" />
      <path d="M9-6.5l6 1v11l-6 1zM-15-6l-4 1v10l4 1zM-8-3.5h10v7H-8z" fill="#3b2a7a" />
      <path d="M-24-6v3m0 6v3" stroke="#ff4d6d" stroke-width="2" />
    </g>
  );
}

export function Airport() {
  return (
    <g class="airport">
      <circle r="17" />
      <Glyph name="airport" size={22} />
    </g>
  );
}
