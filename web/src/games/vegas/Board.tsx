import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { City } from "./city/City";
import { Legend } from "./city/Legend";
import { Bonuses } from "./panels/Bonuses";
import { Deck } from "./panels/Deck";
import { Ending } from "./panels/Ending";
import { Pairs } from "./panels/Pairs";
import { Projects } from "./panels/Projects";
import { RibbonTrack } from "./panels/RibbonTrack";
import { ScoreSheet } from "./panels/ScoreSheet";
import { SheetTabs, Wall, type Watched } from "./panels/Sheets";
import { Vote } from "./panels/Vote";
import { type Controls, ControlsContext, lookingOnly, useControls } from "./play/controls";
import { latestTurns } from "./play/latest";
import { Prompt } from "./play/Prompt";
import { withMove } from "./play/pending";
import { useAttention } from "./play/useAttention";
import type { Props } from "./shapes";
import "./board.css";

export function Board(props: Props) {
  const { view, guide, pace } = props;
  const { board, seat } = view;
  const home: Watched = seat ?? (view.players === 1 ? 0 : "all");
  const [watched, watch] = useState(home);
  const root = useRef<HTMLDivElement>(null);
  const latest = useMemo(() => latestTurns(view), [view.log.length, board.round]);
  const own = useControls(props);
  useAttention(root, own, board.round, pace);

  // Whatever the player picks is for their own sheet, so it comes back into view.
  const controls: Controls = {
    ...own,
    pick(name, about) {
      if (own.offers.has(name)) watch(home);
      own.pick(name, about);
    },
  };

  return (
    <div ref={root} class="vegas vegas-art" data-phase={board.phase} data-wall={watched === "all"}>
      <Prompt props={props} controls={controls} />
      <ControlsContext.Provider value={controls}>
        <div class="vegas-layout">
          <div class="offer">
            {board.phase === "vote" && <Vote view={view} />}
            {board.phase === "round" && <Pairs board={board} />}
            {board.phase === "round" && seat !== null && <Bonuses {...props} />}
            {board.phase === "over" && <Ending {...props} />}
          </div>
          <SheetTabs {...props} watched={watched} watch={watch} latest={latest} />
          {watched === "all" ? (
            <>
              <Wall {...props} watch={watch} latest={latest} />
              <Projects board={board} />
            </>
          ) : (
            <ControlsContext.Provider value={watched === seat ? controls : lookingOnly(controls, props.explain)}>
              <Sheet key={watched} {...props} seat={watched} controls={controls} latest={latest[watched]?.lots} />
            </ControlsContext.Provider>
          )}
          <Deck cards={view.edition.cards} details={guide.details} />
        </div>
      </ControlsContext.Provider>
    </div>
  );
}

/** All that belongs to one seat: the viewer's own as it stands, and any other as the round began. */
function Sheet({
  view,
  guide,
  names,
  seat,
  controls,
  latest,
}: Props & { seat: number; controls: Controls; latest?: string[] }) {
  const { board, edition } = view;
  const details = seat === view.seat ? guide.details : undefined;
  const standing = details?.standing ?? guide.details.standings[seat];
  const sheet =
    details && board.sheet
      ? controls.pendingMoves.reduce((drawn, move) => withMove(drawn, move, board), board.sheet)
      : board.sheets[seat];
  if (!sheet || !standing) return null;
  const title = t(details ? "vegas.ui.own_sheet" : "vegas.ui.sheet_of", { name: names[seat] });
  const thisTurn = details && (board.turn?.lot ? [board.turn.lot] : []);
  return (
    <>
      <section class="city-frame" aria-label={title} data-own={!!details}>
        <City edition={edition} sheet={sheet} board={board} details={details} latest={thisTurn ?? latest} />
        <Legend />
      </section>
      <RibbonTrack ribbons={edition.ribbons} sheet={sheet} />
      <Projects board={board} sheet={sheet} standing={standing} />
      <ScoreSheet view={view} sheet={sheet} standing={standing} loans={guide.details.loans} />
    </>
  );
}
