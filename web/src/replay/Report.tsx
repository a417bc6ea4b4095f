import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { seatColour } from "../table/seats";
import { useReplay } from "./context";
import { decisionOf } from "./decisions";
import { Told, useStory } from "./Moves";
import type { Mode } from "./reel";
import { centre } from "./scrolling";
import { costOf, Grade, periodOf, SeatName } from "./words";

const SIGNED = new Intl.NumberFormat("en", { signDisplay: "exceptZero", maximumFractionDigits: 0 });

const signed = (points: number) => SIGNED.format(points).replace("-", "−");

/** Each player's accuracy, skill and luck, and one player's costliest decisions. */
export function Report() {
  const { names, review, focus, setFocus } = useReplay();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => centre(list.current, ".own"), [focus, !review]);
  if (!review) return <p class="muted">{t("replay.review.soon")}</p>;
  const costliest = (review.players[focus]?.costliest ?? []).filter((index) => review.moves[index]?.grade !== "good");
  return (
    <>
      <div ref={list} class="report-players">
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t("results.player")}</th>
              <th scope="col">{t("replay.accuracy")}</th>
              <th scope="col">{t("replay.skill")}</th>
              <th scope="col">{t("replay.luck")}</th>
            </tr>
          </thead>
          <tbody>
            {review.players.map(({ accuracy, skill, luck }, seat) => (
              <tr key={seat} class={seat === focus ? "own" : undefined} style={{ "--seat": seatColour(seat) }}>
                <th scope="row">
                  <button type="button" aria-pressed={seat === focus} onClick={() => setFocus(seat)}>
                    <SeatName seat={seat} />
                  </button>
                </th>
                <td>{Math.round(accuracy)}%</td>
                <td>{signed(skill)}</td>
                <td>{signed(luck)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <h2>{t("replay.costliest", { name: names[focus] })}</h2>
      {costliest.length === 0 && <p class="muted">{t("replay.costliest.none")}</p>}
      {costliest.map((index) => (
        <Costly key={index} index={index} />
      ))}
      <p class="muted">{t(names.length === 1 ? "replay.figures.alone" : "replay.figures")}</p>
    </>
  );
}

function Costly({ index }: { index: number }) {
  const { reel, shown, review, showBoard } = useReplay();
  const story = useStory();
  const decision = decisionOf(reel.outline, review, index);
  if (!decision) return null;
  const { turn, at } = decision;
  const study = (mode: Mode) => () => {
    reel.visit(at, turn.seat, mode);
    showBoard();
  };
  return (
    <article class="costly" data-grade={turn.grade} aria-current={turn.events.includes(shown.at)}>
      <p>
        <Grade grade={turn.grade} /> <b>{costOf(turn)}</b> <span class="muted">{periodOf(reel.outline, index)}</span>
      </p>
      <Told lines={story[index] ?? []} />
      <div class="row">
        <button type="button" class="button small" onClick={study("retry")}>
          {t("replay.retry")}
        </button>
        <button type="button" class="button small" onClick={study("better")}>
          {t("replay.show_better")}
        </button>
      </div>
    </article>
  );
}
