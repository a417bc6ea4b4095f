/** The editions that a player can pick. */

import { api } from "../api/client";
import type { EditionList, ListedEdition } from "../api.gen";

export const loadEditions = (game: string) => api.get<EditionList>(`/editions/${game}`);

export const defaultIn = (list: EditionList) => list.editions.find(({ id }) => id === list.default);

/** A request's `edition`. A saved one goes whole, so that the figures are those that the player saw. */
export const inRequest = ({ kind, name, figures }: ListedEdition) => (kind === "built_in" ? name : figures);

export const pathOf = (game: string, { id }: Pick<ListedEdition, "id">) => `/editions/${game}/${id}`;

/** Below this are the routes that only an owner may call. */
export const ownersPathOf = (game: string, edition: ListedEdition) => `/admin${pathOf(game, edition)}`;

/** Make an edition official, and the default for new tables. */
export async function makeTheClubs(game: string, edition: ListedEdition): Promise<void> {
  await api.put(`${ownersPathOf(game, edition)}/official`, { digest: edition.digest });
  await api.put(`${ownersPathOf(game, edition)}/default`);
}
