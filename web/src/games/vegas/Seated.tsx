/** One player's board. A wide screen shows all of the sheet, and a smaller one what the step at hand needs. */

import { useContext } from "preact/hooks";
import { t } from "../../locales";
import { CityFrame } from "./city/City";
import type { Opened } from "./Overlays";
import { Bonuses, BonusRow } from "./panels/Bonuses";
import { ColumnTray } from "./panels/ColumnTray";
import { Deck } from "./panels/Deck";
import { Ending } from "./panels/Ending";
import { Pairs } from "./panels/Pairs";
import { Panel } from "./panels/Panel";
import { ProjectCards } from "./panels/Projects";
import { RibbonTrack } from "./panels/RibbonTrack";
import { ScoreSheet } from "./panels/ScoreSheet";
import { ScoreStrip } from "./panels/ScoreStrip";
import { Vote } from "./panels/Vote";
import { ControlsContext } from "./play/controls";
import { Rivals } from "./rivals/Rivals";
import type { Props } from "./shapes";
import type { Sheet } from "./sheet";

export type Layout = "wide" | "medium" | "upright" | "side";

interface SeatedProps {
  props: Props;
  layout: Layout;
  own: Sheet;
  sheets: Sheet[];
  open(opened: Opened): void;
}

export function Seated(seated: SeatedProps) {
  const { props, layout, own, sheets, open } = seated;
  const { board, edition, players } = props.view;
  const roomy = layout === "wide" || layout === "medium";
  const deck = board.phase === "round" && <Deck cards={edition.cards} details={props.guide.details} />;
  const company = (
    <div class="company">
      {board.phase === "round" && layout !== "wide" && (
        <button type="button" class="round" onClick={() => open("deck")}>
          <small>{t("vegas.ui.word_round")}</small> <b>{board.round}</b>
          <span class="visually-hidden">{t("vegas.ui.deck")}</span>
        </button>
      )}
      {players > 1 ? <Rivals own={own} sheets={sheets} open={open} /> : deck}
    </div>
  );
  const projects = <ProjectCards board={board} sheet={own.sheet} standing={own.standing} />;
  return (
    <div class="seated">
      <div class="hand">
        {board.phase === "vote" && <Vote view={props.view} />}
        {board.phase === "round" && <Offer {...seated} />}
        {board.phase === "over" && <Ending {...props} />}
        {board.phase !== "vote" && layout === "wide" && <RibbonTrack ribbons={edition.ribbons} sheet={own.sheet} />}
      </div>
      <CityFrame {...own} />
      {props.onlooker && (
        <p class="city-owner" dir="auto">
          {t("vegas.ui.sheet_of", { name: own.name })}
        </p>
      )}
      {layout === "wide" ? (
        <section class="vegas-projects goals" aria-label={t("vegas.ui.projects")} data-rules="projects">
          {projects}
        </section>
      ) : (
        <button type="button" class="vegas-projects goals" data-rules="projects" onClick={() => open("projects")}>
          {projects}
        </button>
      )}
      {roomy && (
        <div class="ledger">
          {players > 1 && company}
          <ScoreSheet {...own} />
          {deck}
        </div>
      )}
      {!roomy && board.phase !== "vote" && (
        <>
          <ScoreStrip {...own} onOpen={() => open("score")} />
          {company}
        </>
      )}
    </div>
  );
}

/** What a round's turn is chosen from. */
function Offer({ props, layout, own }: SeatedProps) {
  const { board } = props.view;
  const controls = useContext(ControlsContext);
  // With nothing to choose, as in a replay, it shows what the coach points at.
  const names = [...(controls?.offers.size ? controls.offers.keys() : (controls?.pointed ?? []))];
  if (layout === "wide") {
    return (
      <>
        <Panel name="pairs" title={t("vegas.ui.round", { round: board.round })} topic="round">
          <Pairs board={board} />
        </Panel>
        <Bonuses {...props} />
      </>
    );
  }
  const column = layout !== "medium" && names.find((name) => name.startsWith("column-"))?.slice("column-".length);
  return (
    <>
      <BonusRow {...props} />
      {column ? <ColumnTray {...own} shows={column in props.view.edition.shows} /> : <Pairs board={board} />}
    </>
  );
}
