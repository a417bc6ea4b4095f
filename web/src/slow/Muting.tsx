/** Whose chat the player has chosen not to read. The server keeps the list, so it holds on every device. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { MutedPlayer, MutedPlayers } from "../api.gen";
import { t } from "../locales";
import { me } from "../player/me";
import { Question, useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { Store, useStore } from "../shell/store";

const muted = new Store<MutedPlayer[] | null>(null);

const keep = ({ players }: MutedPlayers) => muted.set(players);

/** Null until the list has come, so that no muted line flashes by. It is asked for only once it is `needed`. */
export function useMuted(needed: boolean): MutedPlayer[] | null {
  const player = useStore(me)?.id;
  useEffect(() => {
    if (needed && player) api.get<MutedPlayers>("/me/muted").then(keep, () => muted.set(muted.value ?? []));
  }, [needed, player]);
  const list = useStore(muted);
  return player ? list : [];
}

export function MuteForMe({ id, name }: MutedPlayer) {
  const [asking, setAsking] = useState(false);
  const label = t("muting.mute", { name });
  if (!me.value || me.value.id === id) return null;
  return (
    <>
      <button
        type="button"
        class="button quiet small mute"
        aria-label={label}
        title={label}
        onClick={() => setAsking(true)}
      >
        <Icon name="mute" />
      </button>
      {asking && (
        <Question
          label={label}
          question={t("muting.question", { name })}
          action={() => api.put<MutedPlayers>(`/me/muted/${id}`).then(keep)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function MutedList({ players }: { players: MutedPlayer[] }) {
  const { queue, complaint } = useAction();
  if (players.length === 0) return null;
  return (
    <details class="muted-list">
      <summary>{t("muting.list", { count: players.length })}</summary>
      <div class="row">
        {players.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button small"
            onClick={() => queue(() => api.delete<MutedPlayers>(`/me/muted/${id}`).then(keep))}
          >
            {t("muting.unmute", { name })}
          </button>
        ))}
      </div>
      {complaint}
    </details>
  );
}
