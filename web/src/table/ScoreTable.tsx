/** The final score's figures, with the working of whichever player is chosen by name. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { TableResult } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { hasPlaces, hasWon } from "./results/standing";
import { seatColour, shortNames } from "./seats";

/** With more players than this, each gets a row instead of a column. */
const MOST_COLUMNS = 4;
/** In letters: the room for all the columns' names together, and for one row's. */
const NAMES_ACROSS = 28;
const NAME_IN_ROW = 14;

interface Props {
  position: Position;
  result: TableResult;
  own: number | null;
  Working: GameModule["Working"];
  lines: string[];
  /** How many lines have unfolded. */
  shown: number;
  done: boolean;
}

interface Figures extends Props {
  short: string[];
  chosen: number;
  choose(seat: number): void;
}

export function ScoreTable(props: Props) {
  const { names } = props.position;
  const [picked, choose] = useState(props.own);
  const crowded = names.length > MOST_COLUMNS;
  const short = shortNames(names, crowded ? NAME_IN_ROW : Math.min(NAME_IN_ROW, NAMES_ACROSS / names.length));
  const chosen = picked ?? (props.done ? Math.max(0, props.result.places.indexOf(1)) : 0);
  const Table = crowded ? ByRows : ByColumns;
  return <Table {...props} {...{ short, chosen, choose }} />;
}

function ByColumns(figures: Figures) {
  const { forfeited } = figures.result;
  const seats = [...[...figures.short.keys()].filter((seat) => !forfeited.includes(seat)), ...forfeited];
  return (
    <table class="figures by-columns" style={{ "--seat": seatColour(figures.chosen) }}>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => player(figures, seat, "col"))}
        </tr>
      </thead>
      <tbody>
        {figures.lines.map((line) => (
          <Fragment key={line}>
            <tr>
              <th scope="row">{nameOf(figures, line)}</th>
              {seats.map((seat) => points(figures, seat, line))}
            </tr>
            <tr class="working">
              <td colSpan={seats.length + 1}>{working(figures, line)}</td>
            </tr>
          </Fragment>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("score.total")}</th>
          {seats.map((seat) => total(figures, seat))}
        </tr>
      </tfoot>
    </table>
  );
}

function ByRows(figures: Figures) {
  const { done, result, lines, chosen, position } = figures;
  const standing = (seat: number) => (done ? (result.places[seat] ?? 0) : -totalSoFar(figures, seat));
  const seats = [...figures.short.keys()].sort((a, b) => standing(a) - standing(b));
  return (
    <>
      <div class="score-rows">
        <table class="figures by-rows">
          <thead>
            <tr>
              <td />
              <th scope="col">{t("score.total")}</th>
              {lines.map((line) => (
                <th key={line} scope="col">
                  {nameOf(figures, line)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seats.map((seat) => (
              <tr key={seat} class={seat === figures.own ? "own" : undefined}>
                {player(figures, seat, "row")}
                {total(figures, seat)}
                {lines.map((line) => points(figures, seat, line))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {done && (
        <table class="figures score-of" style={{ "--seat": seatColour(chosen) }}>
          <caption>
            <bdi>{position.names[chosen]}</bdi>
          </caption>
          <tbody>
            {lines.map((line) => (
              <tr key={line}>
                <th scope="row">{nameOf(figures, line)}</th>
                <td class="working">{working(figures, line)}</td>
                <td>{signed(result.breakdown[chosen]?.[line] ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

const nameOf = ({ position }: Figures, line: string) => t(`${position.view.game}.score.${line}`);

function working({ Working, position, chosen, lines, shown }: Figures, line: string) {
  return Working && lines.indexOf(line) < shown && <Working {...position} seat={chosen} line={line} />;
}

function player({ short, position, result, done, chosen, choose }: Figures, seat: number, scope: "row" | "col") {
  const [won, forfeited] = [hasWon(result, seat), result.forfeited.includes(seat)];
  return (
    <th key={seat} scope={scope} style={{ color: seatColour(seat) }}>
      <button type="button" title={position.names[seat]} aria-pressed={seat === chosen} onClick={() => choose(seat)}>
        {(forfeited || (short.length > 1 && hasPlaces(result))) && (
          <span class="rank" data-shown={done} data-first={won}>
            {won && <Icon name="crown" />}
            {forfeited ? t("results.forfeited") : t("score.rank", { rank: result.places[seat] })}
          </span>
        )}
        <bdi>{short[seat]}</bdi>
      </button>
    </th>
  );
}

function points({ result, lines, shown, chosen }: Figures, seat: number, line: string) {
  const all = result.breakdown.map((breakdown) => breakdown[line] ?? 0);
  const value = all[seat] ?? 0;
  const best = value === Math.max(...all) && value > Math.min(...all) && value > 0;
  return (
    <td key={`${line} ${seat}`} data-best={best} data-zero={value === 0} data-chosen={seat === chosen}>
      <span data-shown={lines.indexOf(line) < shown}>{signed(value)}</span>
    </td>
  );
}

function total(figures: Figures, seat: number) {
  return (
    <td key={seat} class="total" data-seat={seat}>
      {signed(totalSoFar(figures, seat))}
    </td>
  );
}

function totalSoFar({ result, lines, shown }: Figures, seat: number): number {
  return lines.slice(0, shown).reduce((sum, line) => sum + (result.breakdown[seat]?.[line] ?? 0), 0);
}

const signed = (value: number) => String(value).replace("-", "−");
