import type { DailyBoard, DailyLine } from "../api.gen";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { inOwnLanguage } from "../table/seats";

/** Who has scored, with `master` in its place among them. Until the board is open it has no scores. */
export function Board({ board }: { board: DailyBoard }) {
  const { is_open, own, master, players } = board;
  const isCutOff = own?.status === "scored" && !board.lines.some(({ player }) => player === own.player);
  const lines = isCutOff ? [...board.lines, own] : board.lines;
  const rows = lines.map((line) => <Line key={line.player} line={line} board={board} />);
  if (is_open) {
    const ahead = lines.filter(({ result }) => !master || (result && result.score >= master.score)).length;
    rows.splice(ahead, 0, <MastersLine key="master" board={board} />);
  }
  return (
    <>
      {rows.length > 0 && (
        <table class="daily-board">
          <thead>
            <tr>
              {is_open && <th scope="col">{t("daily.place")}</th>}
              <th scope="col" class="who">
                {t("daily.player")}
              </th>
              <th scope="col">{t("daily.days_in_a_row")}</th>
              {is_open && <th scope="col">{t("daily.score")}</th>}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
      {players > lines.length && <p class="muted">{t("daily.more", { count: players - lines.length })}</p>}
      {!is_open && <p class="muted">{t(board.can_try || own ? "daily.hidden" : "daily.still_played")}</p>}
    </>
  );
}

function Line({ line, board }: { line: DailyLine; board: DailyBoard }) {
  const { player, place, streak, result, table, program } = line;
  const name = inOwnLanguage(line.name);
  return (
    <tr data-own={player === board.own?.player}>
      {board.is_open && <td>{place}</td>}
      <th scope="row" class="who">
        <a href={`/players/${player}`}>
          <bdi>{name}</bdi>
        </a>{" "}
        {program && <span class="badge">{t("daily.program")}</span>}
      </th>
      <td>{streak}</td>
      {board.is_open && (
        <td>
          {table ? (
            <a href={`/replays/${table}`} aria-label={t("daily.replay", { name, score: result?.score })}>
              {result?.score} <Icon name="review" />
            </a>
          ) : (
            result?.score
          )}
        </td>
      )}
    </tr>
  );
}

function MastersLine({ board: { master, master_failed } }: { board: DailyBoard }) {
  return (
    <tr class="masters-line">
      <td>
        <Icon name="bot" />
      </td>
      <th scope="row" class="who">
        {t("bot.master")}
      </th>
      <td colSpan={2}>{master?.score ?? t(master_failed ? "daily.master.failed" : "daily.master.playing")}</td>
    </tr>
  );
}
