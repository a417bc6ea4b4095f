import type { ComponentType } from "preact";
import { Page, Unloaded } from "./Page";
import { useLoad } from "./useLoad";

type Load = () => Promise<ComponentType<{ id: string }>>;

function Fetched({ load, id }: { load: Load; id: string }) {
  const { value, ...loading } = useLoad(async () => ({ Content: await load() }));
  if (value) return <value.Content id={id} />;
  return (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}

/** A route whose page is fetched when it is first needed. */
export const fetched =
  (load: Load) =>
  ({ id = "" }: Record<string, string>) => <Fetched key={location.pathname} load={load} id={id} />;

/** A page's content that is fetched when it is first shown. */
export const fetchedPart = (load: () => Promise<ComponentType>) =>
  function FetchedPart() {
    const { value, ...loading } = useLoad(async () => ({ Content: await load() }));
    return value ? <value.Content /> : <Unloaded {...loading} />;
  };
