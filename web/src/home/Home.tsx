import { api, serverTime } from "../api/client";
import type { TableList, TableSummary } from "../api.gen";
import { isVisitor, Welcome } from "../console/Welcome";
import { DailyLink } from "../daily/DailyLink";
import { loadGames } from "../games";
import { isSlow } from "../lobby/clocks";
import { t } from "../locales";
import { AtTheRealTable, isCurrent, loadPaper, PaperLine } from "../paper/lists";
import { me } from "../player/me";
import { ProfileButton } from "../player/Profile";
import { HeaderButton, Page, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useLoad, useRefreshed } from "../shell/useLoad";
import { HolidayButton } from "../slow/Holiday";
import { NextGameButton } from "../slow/NextGame";
import { firstDeadline } from "../table/seats";
import { isOwn, loadTournaments, TournamentLine, TournamentsAtHome } from "../tournaments/List";
import { Dropped } from "./Dropped";
import { GameCard } from "./GameCard";
import { Tables } from "./Tables";
import "./home.css";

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

const loadCurrentTournaments = async () =>
  (await isVisitor()) ? [] : (await loadTournaments()).filter(({ status }) => status !== "over");

/** What concerns the player now stands above the games, and all else below them. */
export function Home() {
  const games = useLoad(loadGames);
  const tables = useRefreshed(loadTables);
  const paper = useRefreshed(loadPaper);
  const tournaments = useRefreshed(loadCurrentTournaments);
  const visitor = useLoad(isVisitor).value;
  // A list that came later would push a button from under the finger.
  const hasLists = [tables, paper, tournaments].every(({ value, error }) => value || error);

  const ownTournaments = tournaments.value?.filter(isOwn) ?? [];
  const currentPaper = paper.value?.filter(isCurrent) ?? [];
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
      {games.value && hasLists ? (
        <>
          {!tables.value && <Unloaded {...tables} />}
          <Tables title={t("home.mine")} tables={unfinished} damaged={damaged} onDropped={tables.reload} current>
            <NextGameButton count={unfinished.filter((table) => table.your_turn).length} />
          </Tables>
          {unfinished.some(isSlow) && (
            <div class="row end">
              <HolidayButton onChange={tables.reload} />
            </div>
          )}
          {ownTournaments.length + currentPaper.length > 0 && (
            <section class="card stack" data-home="current">
              <h2>{t("home.current")}</h2>
              <ul class="plain-list ruled">
                {currentPaper.map((each) => (
                  <PaperLine key={each.id} item={each} />
                ))}
                {ownTournaments.map((each) => (
                  <TournamentLine key={each.id} {...each} />
                ))}
              </ul>
            </section>
          )}
          <div class="columns">
            {games.value.map((info) => (
              <GameCard key={info.name} info={info} visitor={visitor} />
            ))}
          </div>
          {!visitor && <DailyLink />}
          <Tables title={t("home.listed")} tables={open} />
          <Tables title={t("home.finished")} tables={finished} onDropped={tables.reload} />
          <div class="columns">
            {!visitor && <TournamentsAtHome others={tournaments.value?.filter((each) => !isOwn(each)) ?? []} />}
            <AtTheRealTable items={paper.value?.filter((each) => !isCurrent(each)) ?? []} mayRecord={!visitor} />
          </div>
          <Dropped shown={unfinished.length} onRestored={tables.reload} />
          <p class="small-print muted">{t("home.unofficial")}</p>
        </>
      ) : (
        <Unloaded {...games} />
      )}
    </Page>
  );
}
