import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import { Spot } from "../play/controls";
import { adjustTarget } from "../play/notation";
import { EFFECTS, type Props, signed, unspent } from "../shapes";
import { Panel } from "./Panel";

const ADJUSTMENTS = [-2, -1, 1, 2];

export function Bonuses({ view: { board }, guide: { details } }: Props) {
  const cost = details.bonus_cost;
  const have = board.sheet ? unspent(board.sheet) : 0;
  const state = board.turn?.bonus ? "taken" : cost === null ? "gone" : have < cost ? "dear" : "ready";
  const note = <span class={state === "ready" ? "ready" : undefined}>{t(`vegas.bonus.${state}`, { cost, have })}</span>;
  return (
    <Panel name="bonuses" title={t("vegas.ui.bonuses")} topic="bonuses" note={note}>
      <Targets as="div" class="bonus-list" label={t("vegas.ui.bonuses")}>
        <Bonus name="adjust">
          {ADJUSTMENTS.map((adjustment) => (
            <Chip key={adjustment} name={adjustTarget(adjustment)} bonus="adjust">
              {signed(adjustment)}
            </Chip>
          ))}
        </Bonus>
        <Bonus name="copy">
          <Chip name="copy" bonus="copy">
            {t("vegas.bonus.copy.price")}
          </Chip>
        </Bonus>
        <Bonus name="swap">
          {EFFECTS.map((effect) => (
            <Chip key={effect} name={`swap-${effect}`} bonus="swap">
              <span role="img" aria-label={t(`vegas.effect.${effect}`)} title={t(`vegas.effect.${effect}`)}>
                <Token name={effect} bare />
              </span>
            </Chip>
          ))}
        </Bonus>
      </Targets>
    </Panel>
  );
}

function Bonus({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="bonus">
      <span class="bonus-name">
        <b>{t(`vegas.bonus.${name}`)}</b> {t(`vegas.bonus.${name}.what`)}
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
