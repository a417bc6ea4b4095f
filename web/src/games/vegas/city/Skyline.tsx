/** What stands north of the streets: each avenue's hotel, and the golf course. */

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Target } from "../../../table/Target";
import { Hole, type HoleState } from "../art/Hole";
import { Hotel, type HotelSize } from "../art/Hotel";
import { ControlsContext } from "../play/controls";
import type { CityProps } from "./City";
import { AVENUES, avenueX, FAIRWAY, HORIZON, WIDTH } from "./geometry";

/** Where taps on the hotels end and those on the golf course begin. */
const DIVIDE = HORIZON - 18;

export function Skyline({ sheet, board, details }: CityProps) {
  const controls = useContext(ControlsContext);
  const label = t("vegas.ui.hotels", { large: sheet.large_hotels.length, small: sheet.small_hotels.length });
  const onOffer = Object.entries(details?.openings ?? {})
    .filter(([lot, { hotel }]) => hotel && controls?.offers.get(`lot-${lot}`)?.move)
    .map(([lot]) => Number(lot.slice(1)));
  return (
    <Scenery topic="hotels" label={label} top={2} bottom={DIVIDE}>
      {AVENUES.map((avenue) => {
        const large = sheet.large_hotels.includes(avenue);
        const built = large || sheet.small_hotels.includes(avenue);
        const size: HotelSize = large || !(built || board.hotels_taken.includes(avenue)) ? "large" : "small";
        const transform = `translate(${avenueX(avenue)} ${HORIZON - 16})`;
        return (
          <g key={avenue} transform={transform} class={onOffer.includes(avenue) ? "within-reach" : undefined}>
            <g transform="scale(0.8)">
              <Hotel size={size} built={built} variety={avenue} />
            </g>
            <text class="avenue-name" y="15">
              {avenue}
            </text>
          </g>
        );
      })}
    </Scenery>
  );
}

export function Golf({ edition, sheet: { holes }, details }: CityProps) {
  const label = t("vegas.ui.holes", { count: holes.length });
  const stateOf = (avenue: number): HoleState => {
    const [first] = holes;
    if (holes.includes(avenue)) return "circled";
    if (!details || first === undefined) return "idle";
    if (details.next_holes.includes(avenue)) return "next";
    return details.next_holes.some((next) => next < first === avenue < first) ? "idle" : "lost";
  };
  return (
    <Scenery topic="golf" label={label} top={DIVIDE} bottom={HORIZON + FAIRWAY}>
      {edition.city.pars.map((par, index) => (
        <g key={index} transform={`translate(${avenueX(index + 1)} ${HORIZON + FAIRWAY / 2 - 1})`}>
          <Hole par={par} state={stateOf(index + 1)} />
        </g>
      ))}
    </Scenery>
  );
}

/** A band across the sheet that no move picks, and that opens its rules. */
function Scenery({
  topic,
  label,
  top,
  bottom,
  children,
}: {
  topic: string;
  label: string;
  top: number;
  bottom: number;
  children: ComponentChildren;
}) {
  const controls = useContext(ControlsContext);
  if (!controls) return <g>{children}</g>;
  const box = { x: 2, y: top, width: WIDTH - 4, height: bottom - top };
  return (
    <g data-rules={topic}>
      {children}
      <Target name={topic} label={label} legal={false} box={box} onPick={() => controls.openRules(topic)}>
        <title>{label}</title>
      </Target>
    </g>
  );
}
