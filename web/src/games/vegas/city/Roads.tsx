import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Glyph } from "../art/Glyph";
import { Airport, Limousine } from "../art/Limousine";
import { ControlsContext, Spot } from "../play/controls";
import { AVENUES, columnOf, follow, junctionAt, lengthOf, pathThrough, STREETS } from "./geometry";
import { Gain } from "./Lots";

const ROADS = STREETS.map((road) => pathThrough([`${road}0`, `${road}11`])).join("");
const CROSSINGS = [0, ...AVENUES].map((junction) => pathThrough([`A${junction}`, `D${junction}`])).join("");
const HEADINGS: Record<string, number> = { e: 0, s: 90, w: 180, n: 270 };
const BOX = { x: -30, y: -28, width: 60, height: 56, rx: 28 };
const PARKED = 42;
const LONGER_THAN_ANY_ROUTE = 9999;

export function Roads() {
  return (
    <g data-rules="limo">
      <path class="asphalt crossing" d={CROSSINGS} />
      <path class="asphalt" d={ROADS} />
      <path class="lane" d={ROADS} />
    </g>
  );
}

/** The trail and the car are both placed by the distance driven, so CSS drives them along the roads together. */
export function Trail({ route }: { route: string[] }) {
  const style = { strokeDasharray: `${lengthOf(route)} ${LONGER_THAN_ANY_ROUTE}` };
  return (
    <g class="journey">
      <path class="route glow" d={pathThrough(route)} style={style} />
      <path class="route" d={pathThrough(route)} style={style} />
    </g>
  );
}

export function Car({ route, airport }: { route: string[]; airport: string }) {
  // Before its first drive it waits beside the airport, on the side that has more road.
  const parked = `${pathThrough([airport])}h${columnOf(airport) < 6 ? PARKED : -PARKED}`;
  const path = route.length > 1 ? pathThrough(route) : parked;
  return (
    <g class="journey">
      <g class="car" style={{ offsetPath: `path("${path}")`, offsetDistance: `${lengthOf(route) || PARKED}px` }}>
        <Limousine />
      </g>
      <g transform={`translate(${junctionAt(airport)})`}>
        <Airport />
      </g>
    </g>
  );
}

/** An arrow for each drive on offer. It stands on the second stretch, which no two drives share. */
export function Drives({ from }: { from: string | undefined }) {
  const controls = useContext(ControlsContext);
  if (!controls || !from) return null;
  const names = [...new Set([...controls.offers.keys(), ...controls.pointed])].filter((name) =>
    name.startsWith("limo-"),
  );
  if (names.length === 0) return null;
  return (
    <Targets label={t("vegas.effect.limo")} class="drives">
      {names.map((name) => {
        const directions = name.slice("limo-".length);
        const [via = from, to = from] = follow(from, directions);
        const [[viaX, viaY], [toX, toY]] = [junctionAt(via), junctionAt(to)];
        const [x, y] = [(viaX + toX) / 2, (viaY + toY) / 2];
        const gain = controls.offers.get(name)?.gain;
        return (
          <g key={name} class="drive" data-rules="limo">
            <path class="way" d={pathThrough([from, via, to])} />
            <circle class="stop" cx={toX} cy={toY} r="6" />
            <Spot name={name} label={to} box={BOX} transform={`translate(${x} ${y})`}>
              <circle class="arrow" r="16" />
              <g transform={`rotate(${HEADINGS[directions.charAt(1)]})`}>
                <Glyph name="arrow" size={20} />
              </g>
            </Spot>
            {!!gain && <Gain points={gain} x={x} y={y - 25} />}
          </g>
        );
      })}
    </Targets>
  );
}
