import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Hint } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Icon } from "../shell/Icon";
import { useTable } from "../table/context";
import type { Controls } from "../table/useControls";
import { Line } from "./Advice";

/** The hint button of a table that allows one. A hint stays for as long as the player follows it. */
export function useHint(game: GameModule, position: Position, step: number | null, controls: Controls) {
  const { table, answer } = useTable();
  const { seat, legal_moves } = position.view;
  const [hint, setHint] = useState<Hint | null>(null);
  const { run, busy, failure } = useAction();
  const due = hint?.seat === seat && step !== null && step >= hint.step ? hint.moves.slice(step - hint.step) : [];
  const [sent] = controls.busy ? controls.pending : [];
  const strayed = sent !== undefined && sent !== due[0];
  useLayoutEffect(() => void (strayed && setHint(null)), [strayed]);

  const moves = legal_moves.includes(due[0] ?? "") ? due : [];
  const ask = async () => setHint(await api.post<Hint>(`${table.path}/hint`, { seat }));
  const useful = legal_moves.length > 1 && !controls.asking;
  const button = answer.hints && (
    <button
      type="button"
      class="button hint-button"
      data-action={useful ? "hint" : undefined}
      aria-disabled={!useful}
      aria-busy={busy}
      aria-pressed={moves.length > 0}
      onClick={() => useful && (moves.length > 0 ? setHint(null) : run(ask))}
    >
      <Icon name="hint" />
      <span>{t("advice.hint")}</span>
    </button>
  );
  const line = moves.length > 0 && <Line kind="hint" moves={moves} game={game} position={position} />;
  const advice = legal_moves.length > 0 && (busy ? t("advice.thinking") : (failure ?? line));
  return { button, advice, highlight: moves.slice(0, 1) };
}
