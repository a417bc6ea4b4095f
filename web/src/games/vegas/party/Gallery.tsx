import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { City } from "../city/City";
import { HEIGHT, WIDTH } from "../city/geometry";
import { LastTurn, Name, Ready } from "../rivals/captions";
import { figure } from "../shapes";
import type { Ranked } from "../sheet";
import { type Size, useSize } from "../useSize";

const TURN_LASTS = 8000;
/** In ems: the narrowest city whose numbers can be read, and its caption's height. */
const LEAST_WIDTH = 18;
const CAPTION = 2.2;

export interface GalleryProps {
  order: Ranked[];
  open(seat: number): void;
}

/** Every city, if they fit. Otherwise the leaders keep the first half of the places, and the rest take turns. */
export function Gallery({ order, open }: GalleryProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { columns, places } = size ? gridFor(order.length, size) : { columns: 1, places: 0 };
  const inTurn = places > 0 && places < order.length;
  const [turn, setTurn] = useState(0);
  const [held, hold] = useState(false);
  useEffect(() => {
    if (!inTurn || held) return;
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_LASTS);
    return () => clearInterval(timer);
  }, [inTurn, held]);

  const kept = Math.floor(places / 2);
  const others = order.slice(kept);
  const first = (turn * (places - kept)) % others.length;
  const shown = inTurn
    ? [...order.slice(0, kept), ...[...others, ...others].slice(first, first + places - kept)]
    : order.toSorted((a, b) => a.seat - b.seat).slice(0, places);
  return (
    <div ref={frame} class="gallery" style={{ "--across": columns }}>
      {shown.map((each) => (
        <Exhibit key={each.seat} {...each} open={open} />
      ))}
      {inTurn && (
        <button type="button" class="hold" aria-pressed={held} onClick={() => hold(!held)}>
          {t("vegas.party.hold")}
        </button>
      )}
    </div>
  );
}

/** The grid that shows the most cities at a size that can be read, and among those the one that draws them largest. */
function gridFor(cities: number, { width, height, em }: Size): { columns: number; places: number } {
  const least = LEAST_WIDTH * em;
  const across = Math.max(1, Math.floor(width / least));
  const down = Math.max(1, Math.floor(height / ((least * HEIGHT) / WIDTH + CAPTION * em)));
  const places = Math.min(cities, across * down);
  const drawn = (columns: number) =>
    Math.min(width / columns, ((height / Math.ceil(places / columns) - CAPTION * em) * WIDTH) / HEIGHT);
  const options = Array.from({ length: across }, (_, index) => index + 1);
  return { columns: options.reduce((best, each) => (drawn(each) > drawn(best) ? each : best)), places };
}

/** One seat's city under its caption. It opens the whole sheet. */
export function Exhibit({ open, ...each }: Ranked & Pick<GalleryProps, "open">) {
  const { edition, board } = each.position.view;
  return (
    <button type="button" class="exhibit" data-rank={each.rank} onClick={() => open(each.seat)}>
      <span class="caption">
        <b class="rank">{each.rank}</b>
        <Name {...each} />
        <Ready {...each} />
        <span class="if-room">{board.phase === "round" && <LastTurn {...each} />}</span>
        <b class="score">{figure(each.standing.total)}</b>
      </span>
      <span class="city-frame" aria-hidden="true">
        <City edition={edition} board={board} sheet={each.sheet} latest={board.phase === "round" ? each.latest : []} />
      </span>
    </button>
  );
}
