/** The ways to cut a game short, each after a question that says what it costs. */

import { api } from "../../api/client";
import type { TableAnswer } from "../../api.gen";
import { t } from "../../locales";
import { me } from "../../player/me";
import { GraveButton } from "../../shell/actions";
import { navigate } from "../../shell/router";
import { useTable } from "../context";
import { keptSeats } from "../seats";

/** Whether the host forfeits by ending the game, deleting it, or removing a player who is present. */
export const costsTheHost = (answer: TableAnswer) =>
  answer.status === "playing" && answer.rated && !answer.can_abort && keptSeats(answer).length > 0;

export const hasAgreed = ({ abandon_votes }: TableAnswer) => abandon_votes.includes(me.value?.id ?? "");

export function ResignButton() {
  const { table, answer, names } = useTable();
  const { seat } = answer;
  if (seat === null || !keptSeats(answer).includes(seat)) return null;
  return (
    <GraveButton
      label={t("resign")}
      question={t("resign.question", { name: names[seat] })}
      action={() => api.post(`${table.path}/resign`, { seat })}
    />
  );
}

/** Abort the game while that is possible, and after that offer to abandon it. */
export function CallOffButton() {
  const { table, answer } = useTable();
  const plays = keptSeats(answer).length > 0;
  const mayAbort = answer.can_abort && (plays || answer.is_host);
  if (!mayAbort && !(answer.can_abandon && plays && !hasAgreed(answer))) return null;
  const way = mayAbort ? "abort" : "abandon";
  return (
    <GraveButton
      key={way}
      label={t(way)}
      question={t(`${way}.question`)}
      action={() => api.post(`${table.path}/${way}`)}
    />
  );
}

export function EndButton() {
  const { table, answer } = useTable();
  return (
    <GraveButton
      label={t("host.end")}
      question={t(costsTheHost(answer) ? "host.end.forfeit" : "host.end.question")}
      action={() => api.post(`${table.path}/end`)}
    />
  );
}

export function DeleteButton() {
  const { table, answer } = useTable();
  const remove = () => api.delete(table.path).then(() => navigate("/", { replace: true }));
  const hadGuests = answer.players.some(({ id }) => id !== null && id !== answer.host);
  const question = () => {
    if (costsTheHost(answer)) return t(hadGuests ? "host.delete.forfeit.shared" : "host.delete.forfeit");
    return t(hadGuests && answer.status === "over" ? "host.delete.shared" : "host.delete.question");
  };
  return <GraveButton label={t("host.delete")} question={question()} action={remove} />;
}
