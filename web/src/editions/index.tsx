import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

/** A game's editions, or its editor. Most visits need neither, so they are fetched when asked for. */
export function Editions({ game, editing = false }: { game: string; editing?: boolean }) {
  const { value, ...loading } = useLoad(() => import("./EditionsPage"));
  if (value) return <value.EditionsPage key={`${game} ${editing}`} name={game} editing={editing} />;
  return (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}
