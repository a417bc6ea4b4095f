import { useEffect } from "preact/hooks";
import { api, serverTime } from "../api/client";
import type { TableList, TableSummary } from "../api.gen";
import { isVisitor, Welcome } from "../console/Welcome";
import { DailyLink } from "../daily/DailyLink";
import { loadGames } from "../games";
import { isSlow } from "../lobby/clocks";
import { t } from "../locales";
import { AtTheRealTable, RecordLink } from "../paper/lists";
import { me } from "../player/me";
import { ProfileButton } from "../player/Profile";
import { HeaderButton, Page, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { HolidayButton } from "../slow/Holiday";
import { NextGameButton } from "../slow/NextGame";
import { firstDeadline } from "../table/seats";
import { TournamentsAtHome } from "../tournaments/List";
import { Dropped } from "./Dropped";
import { GameCard } from "./GameCard";
import { Tables } from "./Tables";
import "./home.css";

const REFRESH_EVERY = 20_000;
const FINISHED_SHOWN = 3;
/** In seconds: how long a rematch that the player has not joined stays among their games. */
const REMATCH_STANDS = 86_400;

/** The tables that await the player come first, by the time left. */
const urgency = ({ your_turn, closes_at, players, seats }: TableSummary) =>
  your_turn ? (closes_at ?? firstDeadline(players, seats) ?? Number.MAX_SAFE_INTEGER) : Number.MAX_VALUE;

async function loadTables() {
  const [mine, listed] = await Promise.all([
    me.value && api.get<TableList>("/me/tables"),
    isVisitor().then((isShutOut) => (isShutOut ? { tables: [] } : api.get<TableList>("/tables"))),
  ]);
  const own = mine?.tables ?? [];
  const invites = ({ rematch, changed_at }: TableSummary) =>
    !!rematch && !own.some(({ id }) => id === rematch) && serverTime() < changed_at + REMATCH_STANDS;
  const finished = own.filter((table) => table.status === "over" && !invites(table));
  return {
    unfinished: own.filter((table) => !finished.includes(table)).sort((a, b) => urgency(a) - urgency(b)),
    finished: finished.slice(0, FINISHED_SHOWN),
    damaged: mine?.damaged,
    open: listed.tables.filter(({ id }) => !own.some((table) => table.id === id)),
  };
}

export function Home() {
  const games = useLoad(loadGames);
  const tables = useLoad(loadTables);
  const visitor = useLoad(isVisitor).value;
  useEffect(() => {
    const timer = setInterval(tables.reload, REFRESH_EVERY);
    addEventListener("focus", tables.reload);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", tables.reload);
    };
  }, []);

  const { unfinished = [], finished = [], open = [], damaged } = tables.value ?? {};
  const actions = (
    <>
      {!visitor && (
        <HeaderButton icon="hint" label={t("puzzles")} action="puzzles" onClick={() => navigate("/puzzles")} />
      )}
      {!visitor && (
        <HeaderButton icon="review" label={t("replays")} action="replays" onClick={() => navigate("/replays")} />
      )}
      {!visitor && (
        <HeaderButton icon="crown" label={t("results")} action="results" onClick={() => navigate("/results")} />
      )}
      <ProfileButton />
    </>
  );
  return (
    <Page title={unfinished.some((table) => table.your_turn) ? `● ${t("turn.yours")}` : undefined} actions={actions}>
      <Welcome />
      {games.value && (tables.value || tables.error) ? (
        <>
          {!tables.value && <Unloaded {...tables} />}
          <Tables title={t("home.mine")} tables={unfinished} damaged={damaged} onDropped={tables.reload} current>
            {unfinished.some(isSlow) && <HolidayButton onChange={tables.reload} />}
            <NextGameButton count={unfinished.filter((table) => table.your_turn).length} />
          </Tables>
          <AtTheRealTable />
          <div class="columns">
            {games.value.map((info) => (
              <GameCard key={info.name} info={info} visitor={visitor} />
            ))}
          </div>
          {!visitor && <DailyLink />}
          {!visitor && <RecordLink />}
          {!visitor && <TournamentsAtHome />}
          <Tables title={t("home.listed")} tables={open} />
          <Tables title={t("home.finished")} tables={finished} onDropped={tables.reload} />
          <Dropped shown={unfinished.length} onRestored={tables.reload} />
          <p class="small-print muted">{t("home.unofficial")}</p>
        </>
      ) : (
        <Unloaded {...games} />
      )}
    </Page>
  );
}
