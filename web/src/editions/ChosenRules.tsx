import { useLayoutEffect, useState } from "preact/hooks";
import { Refused } from "../api/client";
import type { ListedEdition } from "../api.gen";
import type { GameModule } from "../games/types";
import { Unloaded } from "../shell/Page";
import { address } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { EditionSelect } from "./EditionPicker";
import { defaultIn, loadEditions } from "./listing";

/** The rules away from a table: with the figures of the club's default edition, or of another that the reader picks. */
export function ChosenRules({ name, game }: { name: string; game: GameModule }) {
  const { value: list, ...loading } = useLoad(() => loadEditions(name), [name]);
  const [chosen, choose] = useState<ListedEdition>();
  useLayoutEffect(() => {
    const asked = address.value.searchParams.get("edition");
    choose(list && (list.editions.find(({ id }) => id === asked) ?? defaultIn(list)));
  }, [list]);
  // A club for members only keeps its editions from visitors, who still get the built-in rules.
  if (loading.error instanceof Refused) return <game.Rules />;
  if (!list || !chosen) return <Unloaded {...loading} />;
  return (
    <>
      <EditionSelect list={list} value={chosen} onChange={choose} />
      <game.Rules key={chosen.id} edition={chosen.figures} checked={chosen.checked} />
    </>
  );
}
