import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Score } from "../api.gen";
import { say, t } from "../locales";
import "./paper.css";

interface Props {
  score: Score;
  /** The heading of a line of the breakdown. */
  title(line: string): ComponentChildren;
  total(points: number): ComponentChildren;
  /** Whether a line that gave no points is still explained. */
  explainsZeros?: boolean;
  /** What can be done with the result. */
  children?: ComponentChildren;
}

/** The ranking, and then each line that anyone scored in, with the engine's reasons. */
export function Outcome({ score, title, total, explainsZeros, children }: Props) {
  const { names, scores, ranks, breakdown, reasons } = score;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, []);
  const seats = [...names.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const scorers = (line: string) =>
    seats.filter((seat) => breakdown[seat]?.[line] || (explainsZeros && reasons[seat]?.[line]?.length));
  const lines = Object.keys(breakdown[0] ?? {}).filter((line) => scorers(line).length > 0);
  return (
    <section class="card stack pad-outcome">
      <h2 ref={heading} tabIndex={-1}>
        {t("paper.final")}
      </h2>
      <ol class="plain-list">
        {seats.map((seat) => (
          <li key={seat} class={ranks[seat] === 1 ? "winner" : undefined}>
            <span>
              {ranks[seat]}. {names[seat]}{" "}
            </span>
            {total(scores[seat] ?? 0)}
          </li>
        ))}
      </ol>
      {children}
      {lines.map((line) => (
        <div key={line} data-line={line}>
          <h3>{title(line)}</h3>
          <ul class="plain-list">
            {scorers(line).map((seat) => (
              <li key={seat}>
                <span>
                  {names[seat]}
                  {reasons[seat]?.[line]?.map((reason, index) => (
                    <small key={index} class="muted">
                      {say(reason, names)}
                    </small>
                  ))}
                </span>
                <b>{breakdown[seat]?.[line]}</b>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
