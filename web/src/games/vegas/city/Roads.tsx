import { Airport, Limousine } from "../art/Limousine";
import { AVENUES, columnOf, junctionAt, lengthOf, pathThrough, STREETS } from "./geometry";

const ROADS = STREETS.map((road) => pathThrough([`${road}0`, `${road}11`])).join("");
const CROSSINGS = [0, ...AVENUES].map((junction) => pathThrough([`A${junction}`, `D${junction}`])).join("");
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
export function Trail({ route, justDriven }: { route: string[]; justDriven: boolean }) {
  const style = { strokeDasharray: `${lengthOf(route)} ${LONGER_THAN_ANY_ROUTE}` };
  return (
    <g class="journey">
      <path class="route glow" d={pathThrough(route)} style={style} />
      <path class="route" d={pathThrough(route)} style={style} />
      {justDriven && <path class="latest" d={pathThrough(route.slice(-3))} />}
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
