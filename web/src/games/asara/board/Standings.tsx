import { useState } from "preact/hooks";
import type { AsaraContest } from "../../../api.gen";
import { t } from "../../../locales";
import { Sheet } from "../../../shell/Sheet";
import { seatColour } from "../../../table/seats";
import { LineIcon } from "../art/LineIcon";
import { Token } from "../art/Token";
import { range } from "../shapes";
import { Fact, Name } from "./bits";
import { yearScoresIn } from "./history";
import { useScene } from "./scene";
import { YearTable } from "./YearEnd";

/** How many letters the heads of the players' columns may have between them. */
const HEADS_WIDTH = 24;

/** Opens the live score and the years that have been scored, over the board. */
export function ScoreButton() {
  const { log, board } = useScene().view;
  const [open, setOpen] = useState(false);
  const scores = open ? yearScoresIn(log) : [];
  return (
    <>
      <button type="button" class="button asara-score-button" data-action="score" onClick={() => setOpen(true)}>
        <Token name="prestige" />
        {t("asara.open_score")}
      </button>
      {open && (
        <Sheet title={t("asara.open_score")} onClose={() => setOpen(false)}>
          <div class="stack asara-score-sheet">
            <Standings />
            {range(board.year - 1).map((past) => (
              <YearTable key={past} scores={scores.filter(({ year }) => year === past + 1)} />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

/** The score if the game ended now, line by line, with a crown for whoever leads a contest. */
export function Standings() {
  const { view, guide } = useScene();
  const { standings, contests } = guide.details;
  const title = t(view.result ? "asara.standings_final" : "asara.standings");
  return (
    <div class="asara-standings" data-rules="scoring">
      <table class="asara-table" aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {standings.map((_, seat) => (
              <th key={seat} scope="col" style={{ "--seat": seatColour(seat) }}>
                <Name seat={seat} width={Math.floor(HEADS_WIDTH / view.players)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(standings[0]?.lines ?? {}).map((line) => (
            <Line key={line} line={line} contest={contests.find(({ name }) => name === line)} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("asara.total")}</th>
            {standings.map(({ total }, seat) => (
              <td key={seat}>{total}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {!view.result && <small>* {t("asara.year_to_come", { year: view.board.year })}</small>}
    </div>
  );
}

function Line({ line, contest }: { line: string; contest?: AsaraContest }) {
  const { view, guide } = useScene();
  const { standings } = guide.details;
  return (
    <tr data-line={line}>
      <th scope="row">
        <LineIcon line={line} /> {t(`asara.score.${line}`)}
        {line === "years" && !view.result && "*"} {contest && <small>{contest.prizes.join("/")}</small>}
      </th>
      {standings.map(({ lines }, seat) => {
        const points = lines[line];
        const leads = contest?.entries.some((entry) => entry.seat === seat && entry.place === 1);
        return (
          <td
            key={seat}
            class={leads ? "leads" : undefined}
            title={points === null ? t("asara.hidden_money") : undefined}
          >
            {leads && (
              <Fact label={t("asara.first")}>
                <Token name="first" />
              </Fact>
            )}
            {points === 0 ? "·" : (points ?? "?")}
          </td>
        );
      })}
    </tr>
  );
}
