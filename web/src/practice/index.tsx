/** The way into the pages of practice, which are fetched when one is first opened. */

import { loadCatalogue } from "../locales";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

const load = () => Promise.all([import("./PracticePage"), import("./PuzzlePage"), loadCatalogue("replay")]);

/** One puzzle or, with no `id`, the player's practice in every game. */
export function Puzzles({ id }: { id?: string }) {
  const { value: [{ PracticePage } = {}, { PuzzlePage } = {}] = [], ...loading } = useLoad(load);
  if (PracticePage && PuzzlePage) return id ? <PuzzlePage key={id} id={id} /> : <PracticePage />;
  return (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}
