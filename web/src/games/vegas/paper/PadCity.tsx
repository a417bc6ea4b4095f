/** The city of a sheet that is being tapped in. Each part of the form has its own targets on it. */

import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Target, Targets } from "../../../table/Target";
import { Building } from "../art/Building";
import { Hole } from "../art/Hole";
import { Hotel } from "../art/Hotel";
import { Backdrop } from "../city/Backdrop";
import {
  AVENUES,
  avenueX,
  columnOf,
  FAIRWAY,
  follow,
  HEIGHT,
  HORIZON,
  junctionAt,
  LEAST_TARGET,
  LOT,
  LOTS,
  lotAt,
  rowOf,
  STREETS,
  WIDTH,
} from "../city/geometry";
import { Car, Roads, Trail } from "../city/Roads";
import { CASINOS, type Edition, type SheetView } from "../shapes";
import { EMPTY, type Entry, markOn, UNBUILT } from "./entries";
import "../city/city.css";

const HALF = LEAST_TARGET / 2;
const LOT_BOX = { x: LOT.width / 2 - HALF, y: -1, width: LEAST_TARGET, height: LOT.height + 2 };
const BAND = 56;
const JUNCTIONS = STREETS.flatMap((road) => [0, ...AVENUES].map((junction) => road + junction));

export interface SheetProps {
  edition: Edition;
  entry: Entry;
  /** What the engine makes of the entry. It lags a little behind the taps. */
  read?: SheetView;
  onChange(changes: Partial<Entry>): void;
}

const routeOf = ({ limo }: Entry, { city }: Edition) => [city.airport, ...follow(city.airport, limo)];

export function PadCity({ edition, entry, read, children }: SheetProps & { children: ComponentChildren }) {
  const { city } = edition;
  const route = routeOf(entry, edition);
  return (
    <svg class="city" viewBox={`0 0 ${WIDTH} ${HEIGHT + 14}`} role="group" aria-label={t("vegas.ui.own_sheet")}>
      <g>
        <Backdrop />
        <Roads />
        <Trail route={route} justDriven={false} />
        {AVENUES.map((avenue) => {
          const small = !entry.large_hotels.includes(avenue) && !!read?.small_hotels.includes(avenue);
          return (
            <g key={avenue} transform={`translate(${avenueX(avenue)} ${HORIZON - 16})`}>
              <g transform="scale(0.8)">
                <Hotel
                  size={small ? "small" : "large"}
                  built={small || entry.large_hotels.includes(avenue)}
                  variety={avenue}
                />
              </g>
              <text class="avenue-name" y="15">
                {avenue}
              </text>
              <g transform={`translate(0 ${15 + FAIRWAY / 2})`}>
                <Hole par={city.pars[avenue - 1] ?? 0} state={isCircled(avenue, entry.golf) ? "circled" : "idle"} />
              </g>
            </g>
          );
        })}
        {LOTS.map((lot, index) => {
          const mark = markOn(lot, entry, edition);
          const plot = {
            number: mark === EMPTY || mark === UNBUILT ? null : Number(mark),
            crane: city.cranes.includes(lot),
            unbuilt: mark === UNBUILT,
            star: city.stars.includes(lot),
            casino: CASINOS.find((kind) => city[kind].includes(lot)),
            served: read?.served.includes(lot),
            copy: read?.copies.includes(lot),
          };
          return (
            <g key={lot} transform={`translate(${lotAt(lot)})`}>
              <Building plot={plot} variety={index * 3 + rowOf(lot)} />
            </g>
          );
        })}
        <Car route={route} airport={city.airport} />
      </g>
      {children}
    </svg>
  );
}

interface LotTargetsProps extends SheetProps {
  chosen: string;
  wrong: string[];
  onChoose(lot: string): void;
}

export function LotTargets({ edition, entry, chosen, wrong, onChoose }: LotTargetsProps) {
  const words = (mark: string) =>
    t(`vegas.lot.${mark === EMPTY ? "empty" : mark === UNBUILT ? "unbuilt" : "number"}`, { number: mark });
  return (
    <Targets label={t("vegas.ui.city")} class="pad-lots">
      {LOTS.map((lot) => (
        <Target
          key={lot}
          name={`lot-${lot}`}
          label={t("vegas.ui.lot", { lot, features: words(markOn(lot, entry, edition)) })}
          legal
          selected={lot === chosen}
          highlighted={wrong.includes(lot)}
          box={LOT_BOX}
          transform={`translate(${lotAt(lot)})`}
          onPick={() => onChoose(lot)}
        />
      ))}
    </Targets>
  );
}

const isCircled = (avenue: number, [west = 0, east = west]: number[]) => west <= avenue && avenue <= east;

/** A score file gives the holes by their two ends. A tap on an end clears it, and any other moves an end there. */
function holesAfter(avenue: number, [west, east = west]: number[]): number[] {
  if (west === undefined || east === undefined) return [avenue, avenue];
  if (avenue === west) return west === east ? [] : [west + 1, east];
  if (avenue === east) return [west, east - 1];
  return avenue < west ? [avenue, east] : [west, avenue];
}

export function SkylineTargets({ entry: { large_hotels, golf }, onChange }: SheetProps) {
  const place = (avenue: number, y: number) => ({
    legal: true,
    box: { x: avenueX(avenue) - HALF, y, width: LEAST_TARGET, height: BAND },
  });
  return (
    <Targets label={t("paper.part.skyline")} class="pad-skyline">
      {AVENUES.map((avenue) => {
        const others = large_hotels.filter((each) => each !== avenue);
        const isLarge = large_hotels.includes(avenue);
        return (
          <Target
            key={avenue}
            name={`hotel-${avenue}`}
            label={t("vegas.party.large_hotel", { avenue })}
            selected={isLarge}
            onPick={() => onChange({ large_hotels: isLarge ? others : [...others, avenue] })}
            {...place(avenue, 1)}
          />
        );
      })}
      {AVENUES.map((avenue) => (
        <Target
          key={avenue}
          name={`hole-${avenue}`}
          label={t("paper.hole", { avenue })}
          selected={isCircled(avenue, golf)}
          onPick={() => onChange({ golf: holesAfter(avenue, golf) })}
          {...place(avenue, 1 + BAND)}
        />
      ))}
    </Targets>
  );
}

/** The junctions in a straight line from where the route ends. The engine judges whether it may go there. */
export function JunctionTargets({ edition, entry, onChange }: SheetProps) {
  const end = routeOf(entry, edition).at(-1) ?? "";
  return (
    <Targets label={t("vegas.effect.limo")} class="pad-junctions">
      {JUNCTIONS.map((junction) => {
        const [east, south] = [columnOf(junction) - columnOf(end), rowOf(junction) - rowOf(end)];
        if (east !== 0 && south !== 0) return null;
        const way = (east > 0 ? "e" : "w").repeat(Math.abs(east)) + (south > 0 ? "s" : "n").repeat(Math.abs(south));
        return (
          <Target
            key={junction}
            name={`junction-${junction}`}
            label={t(way ? "paper.drive_to" : "paper.stands_at", { junction })}
            legal={!!way}
            box={{ x: -HALF, y: -HALF, width: LEAST_TARGET, height: LEAST_TARGET, rx: HALF }}
            transform={`translate(${junctionAt(junction)})`}
            onPick={() => onChange({ limo: entry.limo + way })}
          >
            {way && <circle r="11" />}
          </Target>
        );
      })}
    </Targets>
  );
}
