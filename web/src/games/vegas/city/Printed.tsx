import type { ComponentChildren } from "preact";
import { Building, type Plot } from "../art/Building";
import { Hole } from "../art/Hole";
import { Hotel } from "../art/Hotel";
import { Airport } from "../art/Limousine";
import { CASINOS, type Edition } from "../shapes";
import { Backdrop } from "./Backdrop";
import { AVENUES, avenueX, FAIRWAY, HEIGHT, HORIZON, junctionAt, LOTS, lotAt, rowOf, WIDTH } from "./geometry";
import { Roads } from "./Roads";
import "./city.css";

/** What an edition prints on a lot. */
export const printedOn = (lot: string, city: Edition["city"]): Plot => ({
  crane: city.cranes.includes(lot),
  unbuilt: city.cranes.includes(lot),
  star: city.stars.includes(lot),
  casino: CASINOS.find((kind) => city[kind].includes(lot)),
});

interface Props {
  city: Edition["city"];
  label: string;
  /** Targets, which lie over the drawing. */
  children?: ComponentChildren;
}

/** An edition's city, before anyone has written on it. */
export function PrintedCity({ city, label, children }: Props) {
  return (
    <svg class="city printed" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role={children ? "group" : "img"} aria-label={label}>
      <g class="drawing">
        <Backdrop />
        <Roads />
        {AVENUES.map((avenue, index) => (
          <g key={avenue} transform={`translate(${avenueX(avenue)} ${HORIZON - 16})`}>
            <g transform="scale(0.8)">
              <Hotel size="large" built={false} variety={avenue} />
            </g>
            <text class="avenue-name" y="15">
              {avenue}
            </text>
            <g transform={`translate(0 ${FAIRWAY / 2 + 15})`}>
              <Hole par={city.pars[index] ?? 0} state="idle" />
            </g>
          </g>
        ))}
        {LOTS.map((lot, index) => (
          <g key={lot} transform={`translate(${lotAt(lot)})`}>
            <Building plot={printedOn(lot, city)} variety={index * 3 + rowOf(lot)} />
          </g>
        ))}
        <g transform={`translate(${junctionAt(city.airport)})`}>
          <Airport />
        </g>
      </g>
      {children}
    </svg>
  );
}
