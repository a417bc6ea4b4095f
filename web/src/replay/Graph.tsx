/** The chosen player's chance of winning over the game, before the others', or a lone player's expected score. */

import { useMemo } from "preact/hooks";
import type { Outlook } from "../api.gen";
import { t } from "../locales";
import { seatColour } from "../table/seats";
import { FEW, useReplay } from "./context";
import { SeatName } from "./words";
import "./graph.css";

/** In pixels: a click this near to a marked mistake goes to it. */
const REACH = 8;

export function Graph() {
  const { reel, names, review, focus, setFocus } = useReplay();
  const { at } = reel.value;
  const { steps, length } = reel.outline;
  const points = review?.graph ?? [];
  const alone = names.length === 1;
  const value = (point: Outlook | undefined, seat: number) =>
    (alone ? point?.scores[seat] : 100 * (point?.chances[seat] ?? 0)) ?? 0;
  const inWords = (figure: number) => `${Math.round(figure)}${alone ? "" : "%"}`;

  const seats = [...names.keys()];
  const leaders = seats.toSorted((a, b) => value(points.at(-1), b) - value(points.at(-1), a));
  const named = seats.length > FEW ? [...new Set([focus, ...leaders])].slice(0, FEW) : seats;
  const [low, high] = rangeOf(alone ? points.map((point) => value(point, 0)) : []);
  const start = steps[0]?.position ?? 0;
  const x = (position: number) => (100 * (position - start)) / Math.max(1, length - start);
  const y = (figure: number) => (100 * (high - figure)) / (high - low);
  const pointAt = (position: number) => points.findLast((point) => point.position <= position);
  const lines = useMemo(
    () => seats.map((seat) => points.map((point) => `${x(point.position)},${y(value(point, seat))}`).join(" ")),
    [review],
  );
  const [first, last] = [points[0], points.at(-1)].map((point) => x(point?.position ?? start));

  const marks = (review?.moves ?? [])
    .filter(({ seat, grade }) => seat === focus && (grade === "mistake" || grade === "blunder"))
    .map(({ grade, events: [position = 0] }) => ({ grade, position, figure: value(pointAt(position), focus) }));
  const goTo = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const distance = (position: number) => Math.abs(left + (width * x(position)) / 100 - event.clientX);
    const nearest = (positions: number[]) => positions.toSorted((a, b) => distance(a) - distance(b))[0];
    const marked = nearest(marks.map(({ position }) => position).filter((position) => distance(position) <= REACH));
    const turns = reel.outline.turns.map(({ parts }) => parts[0]?.[0] ?? 0);
    if (marked === undefined) reel.go({ at: nearest([...turns, length]) ?? length });
    else reel.visit(marked, focus);
  };

  const title = t(alone ? "replay.graph.score" : "replay.graph.chances");
  const now = points.some(({ position }) => position >= at) && pointAt(at);
  return (
    <figure class="graph">
      <figcaption>
        {title} {!alone && <bdi style={{ color: seatColour(focus) }}>{names[focus]}</bdi>}
      </figcaption>
      <div class="graph-axis" aria-hidden="true">
        {[high, (high + low) / 2, low].map((figure) => (
          <span key={figure}>{inWords(figure)}</span>
        ))}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider and the list of moves lead the keyboard to the same places */}
      <div class="graph-plot" role="img" aria-label={title} onClick={goTo}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="graph-grid" d="M0 50H100" />
          {seats.map((seat) => seat !== focus && <polyline key={seat} class="crowd" points={lines[seat]} />)}
          <polygon points={`${first},100 ${lines[focus]} ${last},100`} fill={seatColour(focus)} />
          <polyline data-focus="true" points={lines[focus]} stroke={seatColour(focus)} />
          <path class="graph-now" d={`M${x(at)} 0V100`} />
        </svg>
        {marks.map(({ grade, position, figure }) => (
          <i key={position} data-grade={grade} style={{ left: `${x(position)}%`, top: `${y(figure)}%` }} />
        ))}
      </div>
      <ul class="graph-legend plain-list">
        {named.map((seat) => (
          <li key={seat}>
            <button
              type="button"
              aria-pressed={seat === focus}
              style={{ "--seat": seatColour(seat) }}
              onClick={() => setFocus(seat)}
            >
              <SeatName seat={seat} />
              <b>{now ? inWords(value(now, seat)) : "…"}</b>
            </button>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Round figures around some scores. With none, the range of a percentage. */
function rangeOf(scores: number[]): [number, number] {
  if (scores.length === 0) return [0, 100];
  return [20 * Math.floor(Math.min(...scores) / 20), 20 * Math.floor(Math.max(...scores) / 20) + 20];
}
