import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableResult } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { dwell } from "../shell/settings";
import { remarksOn, verdict } from "./results/standing";
import { ScoreTable } from "./ScoreTable";
import "./final-score.css";

interface Props {
  position: Position;
  result: TableResult;
  /** The viewer's seat. */
  own: number | null;
  Working: GameModule["Working"];
  onFold(): void;
  /** What stands above the score once it has unfolded. */
  lead?: ComponentChildren;
  /** What follows once the score has unfolded. */
  children?: ComponentChildren;
}

/** Every player's score. It unfolds line by line, with the totals running, and the winner is named last. */
export function FinalScore({ position, result, own, Working, onFold, lead, children }: Props) {
  const lines = Object.keys(result.breakdown[0] ?? {});
  const [shown, setShown] = useState(dwell() ? 0 : Infinity);
  const done = shown > lines.length;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(() => setShown(shown + 1), dwell());
    return () => clearTimeout(timer);
  }, [shown, done]);

  const heading = useRef<HTMLHeadingElement>(null);
  const focus = () => heading.current?.focus();
  useLayoutEffect(() => void (document.querySelector(":modal, input:focus") || focus()), []);
  const showAll = () => {
    setShown(Infinity);
    focus();
  };

  // The totals stay in view, so the lines that lie hidden behind them need a sign, or the sums would look wrong.
  const sheet = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const measure = () => {
    const [body, totals] = ["tbody:last-of-type", "tfoot"].map((part) =>
      sheet.current?.querySelector(`.by-columns ${part}`),
    );
    setHasMore(!!body && !!totals && body.getBoundingClientRect().bottom > totals.getBoundingClientRect().top + 4);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const part of [sheet.current, ...(sheet.current?.children ?? [])]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  return (
    <section class="final-score" data-done={done} data-more={hasMore}>
      <div class="final-head">
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {done ? verdict(result, position.names, own) : t("score.unfolding")}
        </h2>
        {!done && (
          <button type="button" class="button small" onClick={showAll}>
            {t("score.skip")}
          </button>
        )}
        <button type="button" class="button quiet" aria-label={t("score.fold")} data-action="fold" onClick={onFold}>
          <Icon name="close" />
        </button>
      </div>
      <div
        ref={sheet}
        onScroll={measure}
        class="score-sheet"
        role="group"
        aria-label={t("score.unfolding")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        <p class="final-remarks">
          {remarksOn(result, position.names).map((remark) => (
            <span key={remark}>{remark} </span>
          ))}
        </p>
        {done && lead}
        <ScoreTable {...{ position, result, own, Working, lines, shown, done }} />
        {done && <div class="final-foot">{children}</div>}
      </div>
    </section>
  );
}
