/** The steps that are done by tapping the city. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Mistakes, OneNumber, useFigure } from "../../../editions/editor/fields";
import { t } from "../../../locales";
import { Segments } from "../../../shell/fields";
import { useStore } from "../../../shell/store";
import { Target, Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import {
  AVENUES,
  avenueX,
  FAIRWAY,
  HORIZON,
  junctionAt,
  LEAST_TARGET,
  LOT,
  LOTS,
  lotAt,
  STREETS,
} from "../city/geometry";
import { BOX, labelOf } from "../city/Lots";
import { PrintedCity, printedOn } from "../city/Printed";
import { CASINOS, type Casino, type Edition } from "../shapes";
import { PhotoControls, photo, Underlay } from "./Photo";

type City = Edition["city"];
type Feature = "cranes" | "stars" | Casino;

const JUNCTIONS = STREETS.flatMap((road) => [0, ...AVENUES].map((junction) => `${road}${junction}`));
const JUNCTION_BOX = { x: -LEAST_TARGET / 2, y: -LEAST_TARGET / 2, width: LEAST_TARGET, height: LEAST_TARGET, rx: 32 };
const HOLE_BOX = { x: -LEAST_TARGET / 2, y: 0, width: LEAST_TARGET, height: FAIRWAY + LOT.height };

/** The city with its targets, over the photo if there is one, and the step's `tools` beside it. */
function Sheet({ tools, children }: { tools?: ComponentChildren; children: ComponentChildren }) {
  const [city] = useFigure<City>("city");
  const { image, strength } = useStore(photo);
  return (
    <div class="city-editing">
      <div class="city-paper" data-photo={!!image} style={{ "--strength": strength }}>
        <Underlay />
        <PrintedCity city={city} label={t("vegas.ui.city")}>
          <Targets label={t("vegas.ui.city")}>{children}</Targets>
        </PrintedCity>
      </div>
      <div class="stack">
        {tools}
        <PhotoControls />
      </div>
    </div>
  );
}

/** Tapping a lot gives it the feature or takes it away. A lot has only one of the `rivals`. */
function Placing({ feature, rivals = [feature], before, after }: PlacingProps) {
  const [city, setCity] = useFigure<City>("city");
  const keeping = (keep: (lot: string, kind: Feature) => boolean) =>
    setCity({ ...city, ...Object.fromEntries(rivals.map((kind) => [kind, LOTS.filter((lot) => keep(lot, kind))])) });
  const toggle = (tapped: string) =>
    keeping((lot, kind) => (lot === tapped ? kind === feature && !city[kind].includes(lot) : city[kind].includes(lot)));
  const tools = (
    <>
      {before}
      <div class="row">
        <span class="grow" role="status">
          {t("vegas.figure.placed", { count: city[feature].length })}
        </span>
        <button type="button" class="button small" data-action="clear" onClick={() => keeping(() => false)}>
          {t("editor.clear")}
        </button>
      </div>
      <Mistakes at={rivals.map((kind) => `city.${kind}`)} />
      {after}
    </>
  );
  return (
    <Sheet tools={tools}>
      {LOTS.map((lot) => (
        <Target
          key={lot}
          legal
          name={`lot-${lot}`}
          label={labelOf(lot, { ...printedOn(lot, city), number: null })}
          selected={city[feature].includes(lot)}
          box={BOX}
          transform={`translate(${lotAt(lot)})`}
          onPick={() => toggle(lot)}
        />
      ))}
    </Sheet>
  );
}

interface PlacingProps {
  feature: Feature;
  rivals?: readonly Feature[];
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export const Cranes = () => <Placing feature="cranes" />;
export const Stars = () => <Placing feature="stars" />;

export function Casinos() {
  const [kind, setKind] = useState<Casino>("vip");
  const options = CASINOS.map((each): [Casino, string] => [each, t(`vegas.figure.casino.${each}`)]);
  return (
    <Placing
      feature={kind}
      rivals={CASINOS}
      before={<Segments bare label={t("vegas.figure.casino")} value={kind} options={options} onChange={setKind} />}
      after={<OneNumber at="bank.casino" label={t("vegas.figure.bank.casino")} sign={<Token name="money" />} />}
    />
  );
}

export function Pars() {
  const [pars, setPars] = useFigure<number[]>("city.pars");
  return (
    <Sheet>
      {pars.map((par, index) => (
        <g key={index} data-repeat>
          <Target
            legal
            name={`hole-${index + 1}`}
            label={t("vegas.figure.hole", { avenue: index + 1, par })}
            box={HOLE_BOX}
            transform={`translate(${avenueX(index + 1)} ${HORIZON})`}
            onPick={() => setPars(pars.with(index, par < 5 ? par + 1 : 3))}
          />
        </g>
      ))}
    </Sheet>
  );
}

export function AirportStep() {
  const [airport, setAirport] = useFigure<string>("city.airport");
  return (
    <Sheet>
      {JUNCTIONS.map((junction) => (
        <Target
          key={junction}
          legal
          name={`junction-${junction}`}
          label={t("vegas.figure.junction", { junction })}
          selected={junction === airport}
          box={JUNCTION_BOX}
          transform={`translate(${junctionAt(junction)})`}
          onPick={() => setAirport(junction)}
        >
          {junction !== airport && <circle class="junction" r="7" />}
        </Target>
      ))}
    </Sheet>
  );
}
