import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { ControlsContext, Spot } from "../play/controls";
import { lastTarget, readMove } from "../play/notation";
import { signed, type Vegas } from "../shapes";
import { HEIGHT, junctionAt, LEAST_TARGET, LOT, lotAt, type Point, pathThrough, WIDTH } from "./geometry";

const HALF = LEAST_TARGET / 2;
const BOX = { x: -HALF, y: -HALF, width: LEAST_TARGET, height: LEAST_TARGET, rx: 20 };

type Route = [from: Point, via: Point, stop: Point];

const routeOf = (junctions: string[]) => junctions.map(junctionAt) as Route;

/** A sign on the road wherever the limousine can stop. Pointing at one shows its route and the casinos on the way. */
export function Drives({ choices, casinos_passed }: Vegas["details"]) {
  const controls = useContext(ControlsContext);
  const drives = choices.flatMap((choice) => {
    const name = lastTarget(readMove(choice.move));
    const shown = controls?.offers.get(name)?.move === choice.move || controls?.pointed.has(name);
    return choice.kind === "limo" && shown ? [{ ...choice, name }] : [];
  });
  if (drives.length === 0) return null;
  const signs = placeSigns(drives.map(({ junctions }) => routeOf(junctions)));
  return (
    <Targets label={t("vegas.effect.limo")} class="drives">
      {drives.map(({ name, junctions, gain, move }, index) => {
        const stop = junctions.at(-1) ?? "";
        const [x, y] = signs[index] ?? [0, 0];
        return (
          <g key={name} class="drive" data-rules="limo">
            <path class="way" d={pathThrough(junctions)} />
            {casinos_passed?.[move]?.map((lot) => (
              <rect key={lot} class="passed" transform={`translate(${lotAt(lot)})`} rx="8" {...LOT} />
            ))}
            <Spot
              name={name}
              label={stop}
              box={{ ...BOX, y: Math.min(BOX.y, HEIGHT - y - BOX.height) }}
              transform={`translate(${x} ${y})`}
            >
              <g>
                <rect class="stop" x={-HALF} y="-15" width={LEAST_TARGET} height="30" rx="15" />
                <path class="turn" d={arrowAlong(routeOf(junctions))} transform={gain ? "translate(-18)" : undefined} />
                <text x="11" y="7">
                  {gain ? signed(gain) : ""}
                </text>
              </g>
            </Spot>
          </g>
        );
      })}
    </Targets>
  );
}

/**
 * Where each route's sign stands. Two routes to one stop have theirs side by side, with the one that arrives along the
 * road on its own side. At the city's edge, signs move inward and push their neighbours along.
 */
function placeSigns(routes: Route[]): Point[] {
  const signs = routes.map(([[fromX], [viaX], [x, y]]): Point => {
    const shared = routes.filter(([, , stop]) => stop[0] === x && stop[1] === y).length > 1;
    return [shared ? x + HALF * Math.sign(viaX - x || x - fromX) : x, y];
  });
  return signs.map(([x, y]) => {
    const row = signs.filter((other) => other[1] === y);
    const [west, east] = [row.filter((other) => other[0] < x).length, row.filter((other) => other[0] > x).length];
    return [Math.min(Math.max(x, HALF + west * LEAST_TARGET), WIDTH - HALF - east * LEAST_TARGET), y];
  });
}

/** The route in miniature, as an arrow about the origin. */
function arrowAlong([[fromX, fromY], [viaX, viaY], [toX, toY]]: Route): string {
  const [a, b, c, d] = [viaX - fromX, viaY - fromY, toX - viaX, toY - viaY].map(Math.sign) as [...Point, ...Point];
  const leg = a === c && b === d ? 8 : 12;
  const head = `m${-5 * (c + d)} ${-5 * (d + c)}l${5 * (c + d)} ${5 * (d + c)}l${-5 * (c - d)} ${-5 * (d - c)}`;
  return `M${(-leg * (a + c)) / 2} ${(-leg * (b + d)) / 2}l${leg * a} ${leg * b}l${leg * c} ${leg * d}${head}`;
}
