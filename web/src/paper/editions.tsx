import { EditionSelect } from "../editions/EditionPicker";
import { defaultIn, inRequest, loadEditions } from "../editions/listing";
import { Unloaded } from "../shell/Page";
import { remembered, useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";

/** By game, the id of the edition that was last picked for a real table. */
const picked = remembered<Record<string, string>>("serai.paper.editions", {});

/**
 * The edition on the table: its field for a form, its figures, and what a request says of it. Until the figures have
 * come, no request may be sent. With `warns`, the field says so if games on the edition are not rated.
 */
export function useEdition<Figures>(game: string, { warns = false } = {}) {
  const id = useStore(picked)[game];
  const { value: list, ...loading } = useLoad(() => loadEditions(game), [game]);
  const edition = list && (list.editions.find((each) => each.id === id) ?? defaultIn(list));
  return {
    field: edition ? (
      <EditionSelect {...{ list, warns }} value={edition} onChange={(to) => picked.update({ [game]: to.id })} />
    ) : (
      !!loading.error && <Unloaded {...loading} />
    ),
    figures: edition?.figures as Figures | undefined,
    request: { edition: edition && inRequest(edition) },
  };
}
