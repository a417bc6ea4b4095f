/** The game's signs, each one neon tube on a grid of 24. No two differ by colour alone. */
const TUBES = {
  adjust: "M12 3v12M6 9h12M6 20h12",
  airport: "M12 2c1 0 2 2 2 4v3l8 5v2l-8-2v4l2 2v2l-4-1-4 1v-2l2-2v-4l-8 2v-2l8-5V6c0-2 1-4 2-4z",
  arrow: "M4 12h15m-6-7 7 7-7 7",
  check: "m4 13 5 5L20 6",
  copy: "M5 9h14M5 15h14",
  crane: "M7 21V3M3 21h8M2 8h20L7 3 2 8m16 0v5m0 0a2.2 2.2 0 1 1-2.2 2.2",
  cross: "M5 5l14 14M19 5 5 19",
  debt: "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0m5 0h9",
  end: "M5 22V3h15v11H5m0-5.5h15M10 3v11m5-11v11",
  fountain: "M12 16V7c0-5-7-5-7 2m7-2c0-5 7-5 7 2M3 16h18c0 3-3 5-9 5s-9-2-9-5M5 12v.5M19 12v.5",
  golf: "M10 19V2l10 4-10 4M7 16c-6 1-5 6 4 6s9-5 3-6",
  hotel: "M7 22V8h10v14M4 22h16M9.5 8V5h5v3M12 5V2m-1.5 10h3m-3 4h3",
  improve: "m3 9 9-6 9 6zM3 21h18M5 12v6m14-6v6m-7 0v-6m-3 3 3-3 3 3",
  limo: "M3 16H1v-3l4-1 2-4h10l2 4 4 1v3h-2m-4 0H7m-2-4h14m-7-4v4M3 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0m14 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  money: "M12 2v20m5-15c-1-3-10-3-10 1 0 5 10 2 10 8 0 4-9 4-10.5 1",
  project: "M8 4H5v18h14V4h-3M8 2h8v4H8zm.5 12 2.5 3 4.5-6",
  ribbon: "M12 11C8 4 3 4 3 9s5 4 9 2c4 2 9 3 9-2s-5-5-9 2m0 0L7 21m5-10 5 10",
  scissors: "M8 16 18 2M16 16 6 2M3 19a3 3 0 1 0 6 0 3 3 0 1 0-6 0m12 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  show: "m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.6l-6.2 3.6 1.4-7L2 9.4l7-.8z",
  streak: "M2 20h5v-5h5v-5h5V5h5",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  vip: "M4 17 3 6l5 5 4-7 4 7 5-5-1 11zm0 4h16",
};

export type GlyphName = keyof typeof TUBES;

/** A sign inside an SVG, centred on `x` and `y`. */
export function Glyph({ name, x = 0, y = 0, size = 24 }: { name: GlyphName; x?: number; y?: number; size?: number }) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path class={`glyph tone-${name}`} d={TUBES[name]} transform={transform} />;
}

/** A sign among text, on a dark plate so that it glows in either theme. A `bare` one takes the text's colour. */
export function Token({ name, bare }: { name: GlyphName; bare?: boolean }) {
  return (
    <svg class={bare ? "token bare" : "token"} viewBox="-15 -15 30 30" aria-hidden="true">
      <Glyph name={name} />
    </svg>
  );
}
