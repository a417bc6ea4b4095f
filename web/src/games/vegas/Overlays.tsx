/** The details that open over the board. */

import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { Sheet as Overlay } from "../../shell/Sheet";
import { CityFrame } from "./city/City";
import { Legend } from "./city/Legend";
import { Deck } from "./panels/Deck";
import { Projects } from "./panels/Projects";
import { RibbonTrack } from "./panels/RibbonTrack";
import { ScoreSheet } from "./panels/ScoreSheet";
import { type Controls, ControlsContext, lookingOnly } from "./play/controls";
import { RaceList, RivalTab } from "./rivals/Rivals";
import type { Props } from "./shapes";
import { ranked, type Sheet, shortened } from "./sheet";

/** A number is a seat, whose sheet is open. */
export type Opened = number | "all" | "score" | "projects" | "deck" | null;

interface OverlaysProps {
  props: Props;
  controls: Controls;
  opened: Opened;
  open(opened: Opened): void;
  own?: Sheet;
  sheets: Sheet[];
}

export function Overlays({ props, controls, opened, open, own, sheets }: OverlaysProps) {
  const { board, edition } = props.view;
  const over = (title: string, children: ComponentChildren, using = lookingOnly(controls, props.explain)) => (
    <Overlay title={title} wide={typeof opened === "number" || opened === "all"} onClose={() => open(null)}>
      <div class="vegas-details vegas-art" data-opened={typeof opened === "number" ? "sheet" : opened}>
        <ControlsContext.Provider value={using}>{children}</ControlsContext.Provider>
      </div>
    </Overlay>
  );
  const mine = own ?? sheets[0];
  if (opened === null || !mine) return null;
  if (opened === "deck") return over(t("vegas.ui.deck"), <Deck cards={edition.cards} details={props.guide.details} />);
  if (opened === "projects") return over(t("vegas.ui.projects"), <Projects board={board} {...mine} />);
  if (opened === "all") {
    const tabs = ranked(shortened(sheets, 12)).map((each) => (
      <RivalTab key={each.seat} {...each} own={own} open={open} />
    ));
    return over(t("vegas.ui.sheets"), tabs);
  }
  if (opened === "score") {
    const pick: Controls["pick"] = (name, about) => {
      if (controls.offers.has(name)) open(null);
      controls.pick(name, about);
    };
    const parts = (
      <>
        <ScoreSheet {...mine} />
        <RibbonTrack ribbons={edition.ribbons} sheet={mine.sheet} />
        <Legend />
      </>
    );
    return over(t("vegas.ui.sheet_of", { name: props.names[mine.seat] }), parts, { ...controls, pick });
  }
  const theirs = opened === own?.seat ? own : sheets[opened];
  if (!theirs) return null;
  return over(
    t("vegas.ui.sheet_of", { name: props.names[opened] }),
    <>
      <div class="stack">
        <CityFrame {...theirs} />
        {own && theirs !== own && <RaceList own={own} rival={theirs} />}
        <Projects board={board} {...theirs} />
      </div>
      <div class="stack">
        <ScoreSheet {...theirs} />
        <RibbonTrack ribbons={edition.ribbons} sheet={theirs.sheet} />
      </div>
    </>,
  );
}
