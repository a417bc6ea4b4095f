/** Shows what just happened: cards, tiles, coins and points fly from where they were to where they went. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales";
import type { LogEntry } from "../../types";
import { Card } from "../art/Card";
import { Tile } from "../art/Tile";
import { Amount, Token } from "../art/Token";
import { HIDDEN } from "../shapes";
import { latestIn } from "./Area";
import { eventOf, factsOf } from "./history";
import { useScene } from "./scene";

/** Its ends are named by `data-anchor`. */
interface Flight {
  piece: JSX.Element;
  from: string;
  to: string;
}

/** After a longer gap, such as a lost connection, the log tells the story better than a swarm would. */
const MOST_FLIGHTS = 8;

export function Flights() {
  const { recent, view, pace } = useScene();
  const flights = pace > 0 ? recent.flatMap((entry) => flightsOf(entry, view.seat)).slice(-MOST_FLIGHTS) : [];
  const gap = pace / Math.max(2, flights.length / 2);
  return (
    <div class="asara-flights" aria-hidden="true">
      {flights.map((flight, index) => (
        <Flyer key={`${view.log.length} ${index}`} {...flight} delay={index * gap} pace={pace} />
      ))}
    </div>
  );
}

function flightsOf(entry: LogEntry, viewer: number | null): Flight[] {
  const { seat, params } = entry;
  const facts = factsOf(entry);
  const { area, cards = [], pile, tile = HIDDEN, base = "", turret = "", tower, plot, payout, prestige } = facts;
  const plate = `seat-${seat}`;
  const own = (place: string) => (seat === viewer ? place : plate);
  const fly = (piece: JSX.Element, from: string, to: string) => [{ piece, from, to }];
  const coins = <Amount of="coin">{`+${payout}`}</Amount>;
  const points = <Amount of="prestige">{`+${prestige}`}</Amount>;
  const build = (built: string) => fly(<Tile tile={built} />, own("screen"), `tower-${seat}-${tower}`);
  // The viewer's own card is in its slot already, since it was pending.
  const placed =
    area && seat !== viewer
      ? fly(<Card colour={cards.length > 1 ? HIDDEN : (cards[0] ?? HIDDEN)} />, plate, latestIn(area))
      : [];
  switch (eventOf(entry)) {
    case "took_coins":
      return [...placed, ...fly(coins, `area-${area}`, own("purse"))];
    case "took_patronage":
      return [...placed, ...fly(<Token name="patronage" />, "area-patronage", plate)];
    case "recruited":
      return [...placed, ...fly(<Card colour={HIDDEN} />, "area-recruit", own("hand"))];
    case "bought":
    case "bribed":
      return fly(<Tile tile={tile} />, `market-${pile ?? tile.split("-")[1]}`, own("screen"));
    case "kept":
      return fly(<Tile tile={tile} />, "area-lit", own("screen"));
    case "started":
      return [...build(base), ...build(turret)];
    case "added":
      return build(tile);
    case "built":
      return fly(points, `plot-${plot}`, plate);
    case "year_scored":
      return fly(points, `skyline-${seat}`, plate);
    case "income":
      return fly(coins, "area-bank", "purse");
    case "year_began":
      return fly(<b>{t("asara.year_begins", params)}</b>, "area-build", "year");
    default:
      return placed;
  }
}

function Flyer({ piece, from, to, delay, pace }: Flight & { delay: number; pace: number }) {
  const flyer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sky = flyer.current?.parentElement;
    const [start, end] = [from, to].map((anchor) => sky?.parentElement?.querySelector(`[data-anchor="${anchor}"]`));
    if (!sky || !start || !end) return;
    const [here, there] = [centreOf(start, sky), centreOf(end, sky)];
    const path = [
      { translate: here, scale: 0.6, opacity: 0 },
      { translate: here, scale: 1.2, opacity: 1, offset: 0.2, easing: "ease-in-out" },
      { translate: there, scale: 0.9, opacity: 1, offset: 0.85 },
      { translate: there, scale: 0.6, opacity: 0 },
    ];
    const duration = 1.6 * pace;
    flyer.current?.animate(path, { delay, duration });
    if (end.matches(".asara-worker")) end.animate({ opacity: [0, 0] }, delay + 0.85 * duration);
  }, []);
  return (
    <div ref={flyer} class="asara-flyer">
      {piece}
    </div>
  );
}

function centreOf(element: Element, frame: Element): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  const origin = frame.getBoundingClientRect();
  return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
}
