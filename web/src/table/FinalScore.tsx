import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../games/types";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { dwell } from "../shell/settings";
import { seatColour } from "./seats";
import "./final-score.css";

/** With more players than this, each gets a row instead of a column. */
const MOST_COLUMNS = 5;
const MOST_NAMED = 3;

interface Props {
  game: string;
  result: Result;
  names: string[];
  /** The viewer's seat. */
  own: number | null;
  /** What follows once the score has unfolded. */
  children?: ComponentChildren;
}

/** Every player's score. It unfolds line by line, with the totals running, and the winner is named last. */
export function FinalScore({ game, result, names, own, children }: Props) {
  const lines = Object.keys(result.breakdown[0] ?? {});
  const [shown, setShown] = useState(dwell() ? 0 : Infinity);
  const done = shown > lines.length;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(() => setShown(shown + 1), dwell());
    return () => clearTimeout(timer);
  }, [shown, done]);

  const Table = names.length > MOST_COLUMNS ? ByRows : ByColumns;
  return (
    <section class="final-score card stack" data-done={done}>
      <h2 aria-live="polite">{done ? verdict(result, names, own) : t("score.unfolding")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="score-sheet" role="group" aria-label={t("score.unfolding")} tabIndex={0}>
        <Table {...{ game, result, names, own, lines, shown, done }} />
      </div>
      {done ? (
        children
      ) : (
        <button type="button" class="button quiet" onClick={() => setShown(Infinity)}>
          {t("score.skip")}
        </button>
      )}
    </section>
  );
}

function verdict({ ranks, scores }: Result, names: string[], own: number | null): string {
  if (names.length === 1) return t("score.alone", { score: scores[0] });
  const winners = names.filter((_, seat) => ranks[seat] === 1);
  if (winners.length > MOST_NAMED) return t("score.shared", { names: t("players.count", { count: winners.length }) });
  if (winners.length > 1) return t("score.shared", { names: winners });
  return t(ranks[own ?? -1] === 1 ? "score.you_win" : "score.wins", { name: winners[0] });
}

interface Sheet extends Props {
  lines: string[];
  /** How many lines have unfolded. */
  shown: number;
  done: boolean;
}

function ByColumns(sheet: Sheet) {
  const seats = [...sheet.names.keys()];
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {seats.map((seat) => player(sheet, seat, "col"))}
        </tr>
      </thead>
      <tbody>
        {sheet.lines.map((line) => (
          <tr key={line}>
            <th scope="row">{t(`${sheet.game}.score.${line}`)}</th>
            {seats.map((seat) => points(sheet, seat, line))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("score.total")}</th>
          {seats.map((seat) => total(sheet, seat))}
        </tr>
      </tfoot>
    </table>
  );
}

function ByRows(sheet: Sheet) {
  const standing = (seat: number) => (sheet.done ? (sheet.result.ranks[seat] ?? 0) : -totalSoFar(sheet, seat));
  const seats = [...sheet.names.keys()].sort((a, b) => standing(a) - standing(b));
  return (
    <table class="figures by-rows">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("score.total")}</th>
          {sheet.lines.map((line) => (
            <th key={line} scope="col">
              {t(`${sheet.game}.score.${line}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} class={seat === sheet.own ? "own" : undefined}>
            {player(sheet, seat, "row")}
            {total(sheet, seat)}
            {sheet.lines.map((line) => points(sheet, seat, line))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function player({ names, result, done }: Sheet, seat: number, scope: "row" | "col") {
  const rank = result.ranks[seat];
  return (
    <th key={seat} scope={scope} style={{ color: seatColour(seat) }}>
      <span class="rank" data-shown={done && names.length > 1} data-first={rank === 1}>
        {rank === 1 && <Icon name="crown" />}
        {t("score.rank", { rank })}
      </span>
      <bdi>{names[seat]}</bdi>
    </th>
  );
}

function points({ result, lines, shown }: Sheet, seat: number, line: string) {
  const all = result.breakdown.map((breakdown) => breakdown[line] ?? 0);
  const value = all[seat] ?? 0;
  const best = value === Math.max(...all) && value > Math.min(...all) && value > 0;
  return (
    <td key={`${line} ${seat}`} data-best={best} data-zero={value === 0}>
      <span data-shown={lines.indexOf(line) < shown}>{signed(value)}</span>
    </td>
  );
}

function total(sheet: Sheet, seat: number) {
  return (
    <td key={seat} class="total" data-seat={seat}>
      {signed(totalSoFar(sheet, seat))}
    </td>
  );
}

function totalSoFar({ result, lines, shown }: Sheet, seat: number): number {
  return lines.slice(0, shown).reduce((sum, line) => sum + (result.breakdown[seat]?.[line] ?? 0), 0);
}

const signed = (value: number) => String(value).replace("-", "−");
