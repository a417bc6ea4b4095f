import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import type { Edition, SheetView, Vegas } from "../shapes";
import { Backdrop } from "./Backdrop";
import { HEIGHT, WIDTH } from "./geometry";
import { Lots } from "./Lots";
import { Car, Drives, Roads, Trail } from "./Roads";
import { Golf, Skyline } from "./Skyline";
import "./city.css";

export interface CityProps {
  edition: Edition;
  sheet: SheetView;
  board: Vegas["board"];
  /** Only for the viewer's own sheet. */
  details?: Vegas["details"];
  /** The lots of the latest turn. */
  latest?: string[];
}

/** One player's city sheet. */
export function City(props: CityProps) {
  const { edition, sheet, board } = props;
  return (
    <svg
      class="city"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label={t("vegas.ui.route", { junction: sheet.route.at(-1), airport: edition.city.airport })}
    >
      <Backdrop />
      <Roads />
      <Trail route={sheet.route} />
      <Targets label={t("vegas.ui.city")}>
        <Skyline {...props} />
        <Golf {...props} />
        <Lots {...props} />
      </Targets>
      <Car route={sheet.route} airport={edition.city.airport} />
      <Drives from={board.sheet?.route.at(-1)} />
    </svg>
  );
}
