/** The way into the replay's pages, which are fetched when one is first opened. */

import { loadCatalogue } from "../locales";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

const load = () => Promise.all([import("./ReplayPage"), import("./Library"), loadCatalogue("replay")]);

/** One replay or, with no `id`, the list of them. */
export function Replays({ id }: { id?: string }) {
  const { value, ...loading } = useLoad(load);
  if (!value) {
    return (
      <Page>
        <Unloaded {...loading} />
      </Page>
    );
  }
  const [{ ReplayPage }, { Library }] = value;
  return id ? <ReplayPage key={id} id={id} /> : <Library />;
}
