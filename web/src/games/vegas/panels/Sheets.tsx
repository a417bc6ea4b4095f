/** The ways to the others' sheets: a tab for each, and a wall of all of them by rank. */

import { t } from "../../../locales";
import { seatColour } from "../../../table/seats";
import { Token } from "../art/Glyph";
import { City } from "../city/City";
import { LOTS } from "../city/geometry";
import { Thumbnail } from "../city/Thumbnail";
import { ControlsContext } from "../play/controls";
import type { LatestTurn } from "../play/latest";
import { EFFECTS, figure, type Props } from "../shapes";
import "./sheets.css";

export type Watched = number | "all";

/** With more players than this, the wall has thumbnails in place of whole cities. */
const WHOLE_CITIES = 4;

interface SheetsProps extends Props {
  watch(watched: Watched): void;
  latest: LatestTurn[];
}

export function SheetTabs({ watched, ...props }: SheetsProps & { watched: Watched }) {
  const { view, watch, latest } = props;
  if (view.players === 1) return null;
  const tabs = view.board.sheets.map((sheet, seat) => (
    <button key={seat} type="button" data-sheet={seat} aria-pressed={watched === seat} onClick={() => watch(seat)}>
      <Thumbnail sheet={sheet} latest={latest[seat]?.lots ?? []} />
      <span class="caption">
        <Caption {...props} seat={seat} live={seat === view.seat} />
      </span>
    </button>
  ));
  return (
    <nav class="sheet-tabs" aria-label={t("vegas.ui.sheets")}>
      {view.seat !== null && tabs[view.seat]}
      {watched !== "all" && <div class="others">{tabs.filter((_, seat) => seat !== view.seat)}</div>}
      <button type="button" data-sheet="all" aria-pressed={watched === "all"} onClick={() => watch("all")}>
        {t("vegas.ui.all")}
      </button>
      {watched === "all" && !view.is_over && (
        <p>{t("vegas.ui.ready", { count: view.players - view.to_act.length, players: view.players })}</p>
      )}
    </nav>
  );
}

export function Wall(props: SheetsProps) {
  const { view, guide, watch, latest } = props;
  const { board, players } = view;
  const totals = guide.details.standings.map(({ total }) => total);
  const ranks = view.result?.ranks ?? totals.map((total) => 1 + totals.filter((other) => other > total).length);
  const ranked = board.sheets.map((sheet, seat) => ({ sheet, seat, rank: ranks[seat] ?? 0 }));
  const across = Math.ceil(Math.sqrt(players * (players > WHOLE_CITIES ? 1.2 : 1)));
  return (
    <ControlsContext.Provider value={null}>
      <ol class="wall plain-list" style={{ "--across": across }} data-crowded={players > 20}>
        {ranked
          .sort((a, b) => a.rank - b.rank)
          .map(({ sheet, seat, rank }) => (
            <li key={seat}>
              <button type="button" data-sheet={seat} onClick={() => watch(seat)}>
                <span class="caption">
                  <b class="rank">{rank}</b>
                  <Caption {...props} seat={seat} />
                </span>
                <span class="view" aria-hidden="true">
                  {players > WHOLE_CITIES ? (
                    <Thumbnail sheet={sheet} latest={latest[seat]?.lots ?? []} />
                  ) : (
                    <City edition={view.edition} sheet={sheet} board={board} latest={latest[seat]?.lots} />
                  )}
                </span>
              </button>
            </li>
          ))}
      </ol>
    </ControlsContext.Provider>
  );
}

/** A seat's name and score, whether it has ended its turn, and what it did in the last round. */
function Caption({
  view,
  guide: { details },
  names,
  latest,
  seat,
  live,
}: SheetsProps & { seat: number; live?: boolean }) {
  const standing = live ? details.standing : details.standings[seat];
  const [lot] = latest[seat]?.lots ?? [];
  const effect = EFFECTS.find((each) => latest[seat]?.moves.some(({ kind }) => kind === each));
  return (
    <>
      <span class="name" style={{ color: seatColour(seat) }}>
        {live ? t("vegas.ui.mine") : names[seat]}
      </span>
      {!view.is_over && !view.to_act.includes(seat) && (
        <span class="ended" role="img" aria-label={t("vegas.ui.ended")}>
          <Token name="check" bare />
        </span>
      )}
      {lot && !live && (
        <span class="last-turn" key={view.board.round} title={t("vegas.ui.last_turn")}>
          {view.board.sheets[seat]?.numbers[LOTS.indexOf(lot)]}→{lot}
          {effect && <Token name={effect} />}
        </span>
      )}
      <b class="score">{figure(standing?.total ?? 0)}</b>
    </>
  );
}
