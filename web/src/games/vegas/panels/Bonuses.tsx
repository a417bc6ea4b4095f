import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import { Spot } from "../play/controls";
import { adjustTarget } from "../play/notation";
import { EFFECTS, type Props, signed, unspent } from "../shapes";
import { Panel } from "./Panel";
import { RibbonMeter } from "./RibbonTrack";

const ADJUSTMENTS = [-2, -1, 1, 2];

export function Bonuses({ view: { board }, guide: { details } }: Props) {
  const cost = details.bonus_cost;
  const have = board.sheet ? unspent(board.sheet) : 0;
  const state = board.turn?.bonus ? "taken" : cost === null ? "gone" : have < cost ? "dear" : "ready";
  return (
    <Panel name="bonuses" title={t("vegas.ui.bonuses")} topic="bonuses">
      <p class="bonus-state" data-state={state}>
        {t(`vegas.bonus.${state}`, { cost, have })}
      </p>
      <Targets as="div" class="bonus-list" label={t("vegas.ui.bonuses")}>
        <Adjustments />
        <Copy />
        <Swaps />
      </Targets>
    </Panel>
  );
}

/** In little room, only the bonuses of the step at hand: Adjust before the number is written, and the others after. */
export function BonusRow({ view: { board, edition } }: Props) {
  return (
    <div class="bonus-row" data-rules="bonuses">
      {board.sheet && <RibbonMeter ribbons={edition.ribbons} sheet={board.sheet} />}
      <Targets as="div" class="bonus-list" label={t("vegas.ui.bonuses")}>
        {board.turn?.pair ? [<Copy key="copy" />, <Swaps key="swaps" />] : <Adjustments />}
      </Targets>
    </div>
  );
}

function Adjustments() {
  return (
    <Bonus name="adjust">
      {ADJUSTMENTS.map((adjustment) => (
        <Chip key={adjustment} name={adjustTarget(adjustment)} bonus="adjust">
          {signed(adjustment)}
        </Chip>
      ))}
    </Bonus>
  );
}

function Copy() {
  return (
    <Bonus name="copy">
      <Chip name="copy" bonus="copy">
        <Token name="copy" bare />
      </Chip>
    </Bonus>
  );
}

function Swaps() {
  return (
    <Bonus name="swap">
      {EFFECTS.map((effect) => (
        <Chip key={effect} name={`swap-${effect}`} bonus="swap">
          <span role="img" aria-label={t(`vegas.effect.${effect}`)} title={t(`vegas.effect.${effect}`)}>
            <Token name={effect} bare />
          </span>
        </Chip>
      ))}
    </Bonus>
  );
}

function Bonus({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="bonus" data-bonus={name}>
      <span class="bonus-name">
        <b>{t(`vegas.bonus.${name}`)}</b> <span>{t(`vegas.bonus.${name}.what`)}</span>
      </span>
      {children}
    </div>
  );
}

function Chip({ name, bonus, children }: { name: string; bonus: string; children: ComponentChildren }) {
  return (
    <Spot as="div" class="chip" name={name} label={t(`vegas.bonus.${bonus}`)} about={t(`vegas.about.${bonus}`)}>
      {children}
    </Spot>
  );
}
