/** A finished table's score beside its board, and where to go from it. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { TableAnswer, TableResult } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { AfterGame } from "../ratings/AfterGame";
import { useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { navigate } from "../shell/router";
import { isTournament, Onward } from "../tournaments/Onward";
import { useTable } from "./context";
import { FinalScore } from "./FinalScore";

/** The end's buttons take the slots that the last move was made in, so they wait for the hand to leave. */
const BUTTONS_AFTER = 800;

interface Props {
  game: GameModule;
  position: Position;
  result: TableResult;
  folded: boolean;
  onFold(): void;
}

/** The record of a duplicate round may still be closed. The tournament's page knows, and leads to the replay. */
const mayBeClosed = ({ sealed, part_of }: TableAnswer) => sealed && isTournament(part_of);

export function Outcome({ game, position, result, folded, onFold }: Props) {
  const { table, answer } = useTable();
  const own = answer.seats.length === 1 ? answer.seat : null;
  return (
    <div class="stage-aside" hidden={folded}>
      <FinalScore {...{ position, result, own, onFold }} Working={game.Working} lead={<AfterGame />}>
        {!mayBeClosed(answer) && (
          <a class="button small" href={`/api${table.path}/record`} download={`${answer.game}-${answer.id}.json`}>
            <Icon name="download" />
            {t("outcome.record")}
          </a>
        )}
      </FinalScore>
    </div>
  );
}

export function ReplayLink() {
  const { answer } = useTable();
  if (mayBeClosed(answer)) return null;
  return (
    <a class="button small" href={`/replays/${answer.id}`} data-action="replay">
      <Icon name="review" />
      {t("outcome.replay")}
    </a>
  );
}

/** For the prompt bar: the score's switch, and the rematch. */
export function OutcomeButtons({ folded, onToggle }: { folded: boolean; onToggle(): void }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), BUTTONS_AFTER);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  return (
    <>
      <button type="button" class="button" data-action="score" aria-pressed={!folded} onClick={onToggle}>
        {t("outcome.score")}
      </button>
      <Rematch />
    </>
  );
}

function Rematch() {
  const { table, answer } = useTable();
  const { run } = useAction({ aloud: true });
  const goTo = (id: string) => navigate(`/tables/${id}${location.search}`);
  const { rematch, seats, is_host, part_of } = answer;
  if (part_of && isTournament(part_of)) return <Onward path={part_of} table={answer.id} />;
  if (part_of) {
    return (
      <a class="button primary" href={part_of} data-action="onward">
        {t("outcome.back")}
      </a>
    );
  }
  if (seats.length === 0 && !is_host) {
    return rematch ? (
      <button type="button" class="button primary" onClick={() => goTo(rematch)}>
        {t("outcome.watch_rematch")}
      </button>
    ) : null;
  }
  const join = async () => goTo((await api.post<TableAnswer>(`${table.path}/rematch`)).id);
  return (
    <button type="button" class="button primary" onClick={() => run(join)}>
      {t(rematch ? "outcome.join_rematch" : "outcome.rematch")}
    </button>
  );
}
