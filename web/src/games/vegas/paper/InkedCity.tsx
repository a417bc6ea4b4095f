import { t } from "../../../locales";
import { Glyph, type GlyphName } from "../art/Glyph";
import {
  AVENUES,
  avenueX,
  BLOCK,
  FIRST_STREET,
  HEIGHT,
  junctionAt,
  LOT,
  LOTS,
  lotAt,
  pathThrough,
  STREETS,
  WIDTH,
} from "../city/geometry";
import { CASINOS, type Edition } from "../shapes";

const ROADS = [
  ...STREETS.map((road) => pathThrough([`${road}0`, `${road}11`])),
  ...[0, ...AVENUES].map((junction) => pathThrough([`A${junction}`, `D${junction}`])),
].join("");
const ROOF = 28;

/** The city in lines, with room to write. */
export function InkedCity({ city }: Edition) {
  return (
    <svg class="inked-city" viewBox={`0 0 ${WIDTH} ${HEIGHT + 6}`} role="img" aria-label={t("vegas.ui.city")}>
      <path class="roads" d={ROADS} />
      {STREETS.map((street, row) => (
        <g key={street}>
          <text x="9" y={FIRST_STREET + row * BLOCK.height + 62}>
            {street}
          </text>
          {[0, ...AVENUES].map((junction) => (
            <circle key={junction} class="junction" transform={`translate(${junctionAt(street + junction)})`} r="2.5" />
          ))}
        </g>
      ))}
      {AVENUES.map((avenue) => (
        <g key={avenue} transform={`translate(${avenueX(avenue)})`}>
          <path d="M-25 50V12h6V4h12v8h6v38zM3 50V30h22v20z" />
          <text y="68">{avenue}</text>
          <ellipse class="dashed" cy="90" rx="22" ry="14" />
          <Glyph name="golf" x={-9} y={90} size={15} />
          <text x="8" y="96">
            {city.pars[avenue - 1]}
          </text>
        </g>
      ))}
      {LOTS.map((lot) => {
        const hasCrane = city.cranes.includes(lot);
        const signs: GlyphName[] = CASINOS.filter((kind) => city[kind].includes(lot));
        if (city.stars.includes(lot)) signs.push("show");
        if (hasCrane) signs.push("crane");
        const size = Math.min(22, LOT.width / signs.length - 1);
        return (
          <g key={lot} data-lot={lot} transform={`translate(${lotAt(lot)})`}>
            <rect
              class={hasCrane ? "dashed" : undefined}
              y={ROOF}
              width={LOT.width}
              height={LOT.height - ROOF}
              rx="4"
            />
            {signs.map((name, index) => (
              <Glyph key={name} name={name} x={(LOT.width * (index + 0.5)) / signs.length} y={15} size={size} />
            ))}
          </g>
        );
      })}
      <g transform={`translate(${junctionAt(city.airport)})`}>
        <circle r="13" />
        <Glyph name="airport" size={18} />
      </g>
    </svg>
  );
}
