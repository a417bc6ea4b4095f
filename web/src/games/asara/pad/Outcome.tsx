import { useEffect, useRef } from "preact/hooks";
import type { Score } from "../../../api.gen";
import { say, t } from "../../../locales";
import { LineIcon } from "../art/LineIcon";
import { Amount } from "../art/Token";

/** The ranking, and then each line that anyone scored in, with the engine's reasons. */
export function Outcome({ score }: { score: Score }) {
  const { names, scores, ranks, breakdown, reasons } = score;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, []);
  const seats = [...names.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const scorers = (line: string) => seats.filter((seat) => breakdown[seat]?.[line]);
  const lines = Object.keys(breakdown[0] ?? {}).filter((line) => scorers(line).length > 0);
  return (
    <section class="card stack asara-outcome">
      <h2 ref={heading} tabIndex={-1}>
        {t("asara.pad.result")}
      </h2>
      <ol class="plain-list">
        {seats.map((seat) => (
          <li key={seat} class={ranks[seat] === 1 ? "winner" : undefined}>
            <span>
              {ranks[seat]}. {names[seat]}{" "}
            </span>
            <Amount of="prestige">{scores[seat] ?? 0}</Amount>
          </li>
        ))}
      </ol>
      {lines.map((line) => (
        <div key={line} data-line={line}>
          <h3>
            <LineIcon line={line} /> {t(line === "years" ? "asara.pad.track" : `asara.score.${line}`)}
          </h3>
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
