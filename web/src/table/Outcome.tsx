import { useLayoutEffect } from "preact/hooks";
import { api } from "../api/client";
import type { TableAnswer, TableResult } from "../api.gen";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { navigate } from "../shell/router";
import { useTable } from "./context";
import { FinalScore } from "./FinalScore";

/** A finished table's score, and where to go from it. */
export function Outcome({ result }: { result: TableResult }) {
  const { table, answer, names } = useTable();
  const { run, complaint } = useAction();
  useLayoutEffect(() => scrollTo(0, 0), []);
  const rematch = async () => {
    const next = await api.post<TableAnswer>(`${table.path}/rematch`);
    navigate(`/tables/${next.id}${location.search}`);
  };
  const resigned = result.resigned.map((seat) => names[seat]);
  return (
    <FinalScore game={answer.game} result={result} names={names} own={answer.seats.length === 1 ? answer.seat : null}>
      {result.ended_early && <p class="muted">{t("outcome.ended_early")}</p>}
      {resigned.length > 0 && <p class="muted">{t("outcome.resigned", { names: resigned })}</p>}
      <div class="row">
        {answer.seats.length > 0 || answer.is_host ? (
          <button type="button" class="button primary" onClick={() => run(rematch)}>
            <Icon name="play" />
            {t(answer.rematch ? "outcome.join_rematch" : "outcome.rematch")}
          </button>
        ) : (
          answer.rematch && (
            <a class="button primary" href={`/tables/${answer.rematch}${location.search}`}>
              {t("outcome.watch_rematch")}
            </a>
          )
        )}
        <a class="button" href={`/replays/${answer.id}`} data-action="replay">
          <Icon name="review" />
          {t("outcome.replay")}
        </a>
        <a class="button" href={`/api${table.path}/record`} download={`${answer.game}-${answer.id}.json`}>
          <Icon name="download" />
          {t("outcome.record")}
        </a>
      </div>
      {complaint}
    </FinalScore>
  );
}
