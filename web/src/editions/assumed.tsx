/** What the rules say of the figures that are our own. A game names each such part in the message `<game>.part.<part>`. */

import { useContext } from "preact/hooks";
import { api } from "../api/client";
import type { TableEdition } from "../api.gen";
import { keysUnder, t } from "../locales";
import { useLoad } from "../shell/useLoad";
import { TableContext } from "../table/context";

/** For the rules' texts: `{own_<part>}` is a † until that part has been checked against a box. */
export const daggers = (game: string, checked: string[]) =>
  Object.fromEntries(keysUnder(`${game}.part`).map((part) => [`own_${part}`, checked.includes(part) ? "" : "†"]));

export function Unchecked({ game, checked }: { game: string; checked: string[] }) {
  const unchecked = keysUnder(`${game}.part`).filter((part) => !checked.includes(part));
  const parts = unchecked.map((part) => t(`${game}.part.${part}`));
  return (
    <p data-unchecked={parts.length}>{parts.length ? t("editions.unchecked", { parts }) : t("editions.all_checked")}</p>
  );
}

/** At a table, the parts of its edition that were checked. */
export function useCheckedParts(): string[] | undefined {
  const id = useContext(TableContext)?.answer.id;
  return useLoad(async () => (id ? (await api.get<TableEdition>(`/tables/${id}/edition`)).checked : []), [id]).value;
}
