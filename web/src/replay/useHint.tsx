import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Hint } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { useTable } from "../table/context";
import type { Controls } from "../table/useControls";
import { Advice, Line, showPointed } from "./Advice";

/** The hint button of a table that allows one. A hint stays for as long as the player follows it. */
export function useHint(game: GameModule, position: Position, step: number | null, controls: Controls) {
  const { table, answer } = useTable();
  const { seat, legal_moves } = position.view;
  const [hint, setHint] = useState<Hint | null>(null);
  const { run, busy, complaint } = useAction();
  const due = hint?.seat === seat && step !== null && step >= hint.step ? hint.moves.slice(step - hint.step) : [];
  const [sent] = controls.busy ? controls.pending : [];
  const strayed = sent !== undefined && sent !== due[0];
  useLayoutEffect(() => void (strayed && setHint(null)), [strayed]);
  useEffect(() => void (hint && showPointed()), [hint]);

  const moves = legal_moves.includes(due[0] ?? "") ? due : [];
  const ask = async () => setHint(await api.post<Hint>(`${table.path}/hint`, { seat }));
  const button = answer.hints && legal_moves.length > 1 && !controls.asking && (
    <button
      type="button"
      class="button hint-button"
      data-action="hint"
      aria-busy={busy}
      aria-pressed={moves.length > 0}
      onClick={() => (moves.length > 0 ? setHint(null) : run(ask))}
    >
      <Icon name="hint" />
      <span>{t("advice.hint")}</span>
    </button>
  );
  const advice = legal_moves.length > 0 && (busy || complaint || moves.length > 0) && (
    <Advice>
      {busy && <p class="muted">{t("advice.thinking")}</p>}
      {complaint}
      {moves.length > 0 && <Line kind="hint" moves={moves} game={game} position={position} />}
    </Advice>
  );
  return { button, advice, highlight: moves.slice(0, 1) };
}
