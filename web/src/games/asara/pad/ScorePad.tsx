/** Scores a game that was played on a real table. The server's engine does the scoring. */

import { useState } from "preact/hooks";
import { gameInfo } from "../../../api/catalogue";
import { api, inWords } from "../../../api/client";
import type { Score } from "../../../api.gen";
import { t } from "../../../locales";
import { Icon } from "../../../shell/Icon";
import { useStore } from "../../../shell/store";
import { useLoad } from "../../../shell/useLoad";
import { descriptionOf, EMPTY_PAD, entries, NEW_PLAYER, type PadPlayer } from "./entries";
import { Outcome } from "./Outcome";
import { PlayerForm } from "./PlayerForm";
import "./pad.css";

export function ScorePad() {
  const { players } = useStore(entries);
  const { value: info } = useLoad(() => gameInfo("asara"));
  const [cleared, setCleared] = useState<PadPlayer[] | null>(null);
  const [attempt, setAttempt] = useState(0);
  const enter = (entered: PadPlayer[]) => {
    setCleared(entered === EMPTY_PAD ? players : null);
    setAttempt(0);
    entries.set({ players: entered });
  };
  const mayRemove = info && players.length > info.min_players;
  return (
    <div class="asara-pad stack">
      <p>{t("asara.pad.intro")}</p>
      <div class="asara-pad-players">
        {players.map((player, seat) => (
          <PlayerForm
            key={seat}
            seat={seat}
            player={player}
            onChange={(changes) => enter(players.with(seat, { ...player, ...changes }))}
            onRemove={mayRemove ? () => enter(players.toSpliced(seat, 1)) : undefined}
          />
        ))}
      </div>
      <div class="row">
        {info && players.length < info.max_players && (
          <button type="button" class="button" onClick={() => enter([...players, NEW_PLAYER])}>
            <Icon name="plus" />
            {t("asara.pad.add_player")}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => enter(cleared ?? EMPTY_PAD)}>
          {t(cleared ? "asara.pad.undo_clear" : "asara.pad.clear")}
        </button>
      </div>
      <button type="button" class="button primary" onClick={() => setAttempt(attempt + 1)}>
        {t("asara.pad.score")}
      </button>
      {attempt > 0 && <Scoring key={attempt} players={players} />}
    </div>
  );
}

function Scoring({ players }: { players: PadPlayer[] }) {
  const { value, error } = useLoad(() => api.post<Score>("/score", { description: descriptionOf(players) }));
  if (!error) return value ? <Outcome score={value} /> : null;
  return (
    <p class="asara-pad-problem" role="alert">
      {inWords(error)}
    </p>
  );
}
