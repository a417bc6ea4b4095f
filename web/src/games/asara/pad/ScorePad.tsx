/** Scores a game that was played on a real table. The server's engine does the scoring. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameInfo } from "../../../api/catalogue";
import { api } from "../../../api/client";
import type { Score } from "../../../api.gen";
import { t } from "../../../locales";
import { Complaint } from "../../../mistakes/Complaint";
import { useEdition } from "../../../paper/editions";
import { Icon } from "../../../shell/Icon";
import { useStore } from "../../../shell/store";
import { useLoad } from "../../../shell/useLoad";
import { descriptionOf, EMPTY_PAD, entries, NEW_PLAYER, nameOf, type PadPlayer } from "./entries";
import { Outcome } from "./Outcome";
import { PlayerForm } from "./PlayerForm";
import "./pad.css";

/** The way back from removing a player or from starting again. */
interface Undo {
  label: string;
  restore(now: PadPlayer[]): PadPlayer[];
}

export function ScorePad() {
  const { players } = useStore(entries);
  const { value: info } = useLoad(() => gameInfo("asara"));
  const edition = useEdition("asara");
  const [undo, setUndo] = useState<Undo | null>(null);
  const [attempt, setAttempt] = useState(0);
  const enter = (entered: PadPlayer[]) => {
    // What is typed into a cleared pad begins a new game, which bringing the old one back would destroy.
    if (players === EMPTY_PAD) setUndo(null);
    setAttempt(0);
    entries.set({ players: entered });
  };
  const replace = (entered: PadPlayer[], undoing: Undo | null) => {
    enter(entered);
    setUndo(undoing);
  };
  const remove = (player: PadPlayer, seat: number) =>
    replace(players.toSpliced(seat, 1), {
      label: t("asara.pad.undo_remove", { name: nameOf(player, seat) }),
      restore: (now) => now.toSpliced(seat, 0, player),
    });
  const clear = () => replace(EMPTY_PAD, { label: t("asara.pad.undo_clear"), restore: () => players });
  // The button that was pressed is gone, so the focus moves on to the way back.
  const undoButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => undoButton.current?.focus(), [undo]);
  const mayRemove = info && players.length > info.min_players;
  return (
    <div class="asara-pad stack">
      <p>{t("asara.pad.intro")}</p>
      {edition.field}
      <div class="asara-pad-players">
        {players.map((player, seat) => (
          <PlayerForm
            key={seat}
            seat={seat}
            player={player}
            onChange={(changes) => enter(players.with(seat, { ...player, ...changes }))}
            onRemove={mayRemove ? () => remove(player, seat) : undefined}
          />
        ))}
      </div>
      <div class="row">
        {info && players.length < info.max_players && (
          <button type="button" class="button" onClick={() => replace([...players, NEW_PLAYER], null)}>
            <Icon name="plus" />
            {t("asara.pad.add_player")}
          </button>
        )}
        {players !== EMPTY_PAD && (
          <button type="button" class="button quiet" onClick={clear}>
            {t("asara.pad.clear")}
          </button>
        )}
        {undo && (
          <button ref={undoButton} type="button" class="button" onClick={() => replace(undo.restore(players), null)}>
            <Icon name="back" />
            {undo.label}
          </button>
        )}
      </div>
      <button type="button" class="button primary" onClick={() => setAttempt(attempt + 1)}>
        {t("asara.pad.score")}
      </button>
      {attempt > 0 && !!edition.figures && (
        <Scoring key={attempt} request={{ ...edition.request, description: descriptionOf(players) }} />
      )}
    </div>
  );
}

function Scoring({ request }: { request: object }) {
  const { value, error } = useLoad(() => api.post<Score>("/score", request), [JSON.stringify(request)]);
  if (!error) return value ? <Outcome score={value} request={request} /> : null;
  return <Complaint error={error} />;
}
