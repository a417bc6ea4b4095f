import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import type { Move } from "../play/notation";
import type { Edition, SheetView, Vegas } from "../shapes";
import type { Sheet } from "../sheet";
import { Backdrop } from "./Backdrop";
import { Drives } from "./Drives";
import { HEIGHT, WIDTH } from "./geometry";
import { Lots } from "./Lots";
import { Car, Roads, Trail } from "./Roads";
import { Golf, Skyline } from "./Skyline";
import "./city.css";

export interface CityProps {
  edition: Edition;
  sheet: SheetView;
  board: Vegas["board"];
  /** Only for the viewer's own sheet. */
  details?: Vegas["details"];
  /** The moves of the latest turn, which stay marked. */
  latest?: Move[];
}

/** One player's city sheet. */
export function City(props: CityProps) {
  const { edition, sheet, details, latest } = props;
  return (
    <svg
      class="city"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax"
      role="group"
      aria-label={t("vegas.ui.route", { junction: sheet.route.at(-1), airport: edition.city.airport })}
    >
      <Backdrop />
      <Roads />
      <Trail route={sheet.route} justDriven={!!latest?.some(({ kind }) => kind === "limo")} />
      <Targets label={t("vegas.ui.city")}>
        <Skyline {...props} />
        <Golf {...props} />
        <Lots {...props} />
      </Targets>
      {details && <Drives {...details} />}
      <Car route={sheet.route} airport={edition.city.airport} />
    </svg>
  );
}

/** A seat's city in a frame of any shape, which the sky and the desert fill. */
export function CityFrame({ position: { view, guide, names }, seat, sheet, latest }: Sheet) {
  const details = seat === view.seat ? guide.details : undefined;
  return (
    <section
      class="city-frame"
      aria-label={t(details ? "vegas.ui.own_sheet" : "vegas.ui.sheet_of", { name: names[seat] })}
    >
      <City edition={view.edition} board={view.board} {...{ sheet, details, latest }} />
    </section>
  );
}
