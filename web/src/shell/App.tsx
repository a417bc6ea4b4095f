import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Console } from "../console";
import { Invited } from "../console/Invited";
import { DAILY_ROUTES } from "../daily/routes";
import { Editions } from "../editions";
import { GamePage } from "../home/GamePage";
import { Home } from "../home/Home";
import { PAPER_ROUTES } from "../paper/routes";
import { Arrival } from "../player/Arrival";
import { identify } from "../player/me";
import { Results } from "../player/Results";
import { Puzzles } from "../practice";
import { PlayerPage } from "../ratings/PlayerPage";
import { Replays } from "../replay";
import { TablePage } from "../table/TablePage";
import { TOURNAMENT_ROUTES } from "../tournaments/routes";
import { Mishap } from "./actions";
import { Missing, Page, Unloaded } from "./Page";
import { address, match } from "./router";
import { spoken } from "./settings";
import { useStore } from "./store";
import { useLoad } from "./useLoad";

const ROUTES: Record<string, (parts: Record<string, string>, query: URLSearchParams) => VNode> = {
  "/": () => <Home />,
  "/admin": () => <Console />,
  "/admin/:tab": ({ tab }) => <Console tab={tab} />,
  "/results": () => <Results />,
  "/players/:id": ({ id = "" }) => <PlayerPage id={id} />,
  "/puzzles": () => <Puzzles />,
  "/puzzles/:id": ({ id }) => <Puzzles id={id} />,
  "/replays": () => <Replays />,
  "/replays/:id": ({ id }) => <Replays id={id} />,
  "/editions/:game": ({ game = "" }) => <Editions game={game} />,
  "/editions/:game/edit": ({ game = "" }) => <Editions game={game} editing />,
  "/games/:game/:page": ({ game = "", page = "" }) => <GamePage name={game} page={page} />,
  "/tables/:id": ({ id = "" }, query) => <TablePage key={id + query} id={id} spectate={query.has("screen")} />,
  ...PAPER_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...DAILY_ROUTES,
};

export function App() {
  const { pathname, searchParams } = useStore(address);
  const language = useStore(spoken);
  const identity = useLoad(identify);
  const [crash] = useErrorBoundary();
  if (!language) return null;
  if (crash || identity.value === undefined) {
    return (
      <Page>
        <Unloaded error={crash ?? identity.error} reload={() => location.reload()} />
      </Page>
    );
  }
  return (
    <>
      {route(pathname, searchParams)}
      <Arrival />
      <Invited />
      <Mishap />
    </>
  );
}

function route(path: string, query: URLSearchParams): VNode {
  for (const [pattern, page] of Object.entries(ROUTES)) {
    const parts = match(pattern, path);
    if (parts) return page(parts, query);
  }
  return <Missing />;
}
