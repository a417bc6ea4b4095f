/** The pages of a real table. Each is fetched when it is first needed. */

import type { ComponentType } from "preact";
import { loadGame } from "../games";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

type Load = () => Promise<ComponentType<{ id: string }>>;

const vegas = async () => (await Promise.all([import("../games/vegas/paper"), loadGame("vegas")]))[0];

function Fetched({ load, id }: { load: Load; id: string }) {
  const { value, ...loading } = useLoad(async () => ({ Content: await load() }));
  if (value) return <value.Content id={id} />;
  return (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}

const fetched =
  (load: Load) =>
  ({ id = "" }: Record<string, string>) => <Fetched key={location.pathname} load={load} id={id} />;

export const PAPER_ROUTES = {
  "/results/new": fetched(async () => (await import("./RecordPage")).RecordPage),
  "/results/:id": fetched(async () => (await import("./ResultPage")).ResultPage),
  "/pads/:id": fetched(async () => (await vegas()).SharedPad),
  "/dealers/:id": fetched(async () => (await vegas()).DealerPage),
};
