/** A host who holds no seat, as at a party's screen, can put a stand-in in an awaited one. */

import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { TableAnswer } from "../api.gen";
import { t } from "../locales";
import { Question } from "../shell/actions";
import { useTable } from "./context";

export const mayStandIn = ({ status, is_host, seats }: TableAnswer) =>
  status === "playing" && is_host && seats.length === 0;

export function StandInQuestion({ seat, onClose }: { seat: number; onClose(): void }) {
  const { table, names } = useTable();
  return (
    <Question
      label={t("hand_over.vote")}
      question={t("host.stand_in.question", { name: names[seat] })}
      action={() => api.post(`${table.path}/seats/${seat}/hand-over`)}
      onClose={onClose}
    />
  );
}

export function StandInButton({ seat }: { seat: number }) {
  const { answer } = useTable();
  const [asking, setAsking] = useState(false);
  const { kind, absence } = answer.players[seat] ?? {};
  if (!mayStandIn(answer) || kind !== "human" || absence || !answer.view?.to_act.includes(seat)) return null;
  return (
    <>
      <button type="button" class="button small" onClick={() => setAsking(true)}>
        {t("hand_over.vote")}
      </button>
      {asking && <StandInQuestion seat={seat} onClose={() => setAsking(false)} />}
    </>
  );
}
