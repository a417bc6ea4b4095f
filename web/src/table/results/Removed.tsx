import { api } from "../../api/client";
import type { TableAnswer } from "../../api.gen";
import { t } from "../../locales";
import { me } from "../../player/me";
import { GraveButton } from "../../shell/actions";
import { useTable } from "../context";

export const wasRemoved = ({ removed }: TableAnswer) => removed.some(({ id }) => id === me.value?.id);

/** The players whom the host has removed, for the host to let in again. */
export function Removed() {
  const { table, answer } = useTable();
  if (!answer.is_host || answer.status === "over" || answer.removed.length === 0) return null;
  return (
    <>
      <h3>{t("absence.removed")}</h3>
      <ul class="plain-list ruled">
        {answer.removed.map(({ id, name }) => (
          <li key={id} class="row">
            <bdi class="grow">{name}</bdi>
            <GraveButton
              label={t("removed.readmit")}
              question={t("removed.readmit.question", { name })}
              action={() => api.delete(`${table.path}/removed/${id}`)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
