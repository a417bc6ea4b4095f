import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import { Spot } from "../play/controls";
import { type Edition, type SheetView, unspent } from "../shapes";
import { Panel } from "./Panel";

interface Props {
  ribbons: Edition["ribbons"];
  sheet: Pick<SheetView, "ribbons" | "spent">;
}

const countsOf = ({ ribbons, sheet }: Props) => ({
  marked: sheet.ribbons,
  boxes: ribbons.boxes,
  unspent: unspent(sheet),
});

export function RibbonTrack(props: Props) {
  return (
    <Panel name="ribbons" title={t("vegas.score.ribbons")} topic="ribbon" note={t("vegas.ui.unspent", countsOf(props))}>
      <RibbonSpot {...props}>
        <RibbonBoxes {...props} />
      </RibbonSpot>
    </Panel>
  );
}

/** The track in little room: the unspent boxes as a figure, over a bar of how near the track is to its end. */
export function RibbonMeter(props: Props) {
  const counts = countsOf(props);
  return (
    <RibbonSpot {...props}>
      <span class="ribbon-meter" aria-hidden="true" style={{ "--share": counts.marked / counts.boxes }}>
        <Token name="ribbon" bare />
        <b>{counts.unspent}</b>
        <small>
          {counts.marked}/{counts.boxes}
        </small>
      </span>
    </RibbonSpot>
  );
}

function RibbonSpot({ children, ...props }: Props & { children: ComponentChildren }) {
  const label = t("vegas.ui.marked", countsOf(props));
  return (
    <Targets as="div" label={t("vegas.ui.track")}>
      <Spot as="div" name="ribbon" class="ribbon-spot" label={label} about={`${label}. ${t("vegas.about.ribbon")}`}>
        {children}
      </Spot>
    </Targets>
  );
}

/** The boxes, tied together by the bonus that they pay for. */
export function RibbonBoxes({ ribbons: { boxes, bonus_costs }, sheet }: Props) {
  const box = (index: number) => {
    const state = index < sheet.spent ? "spent" : index < sheet.ribbons ? "marked" : "blank";
    const blank = index === boxes - 1 ? "end" : null;
    const sign = ({ spent: "cross", marked: "ribbon", blank } as const)[state];
    return (
      <span key={index} class="ribbon-box" data-state={state}>
        {sign && <Token key={sign} name={sign} bare />}
      </span>
    );
  };
  const before = (bonus: number) => bonus_costs.slice(0, bonus).reduce((sum, cost) => sum + cost, 0);
  const run = (first: number, length: number) => Array.from({ length }, (_, offset) => box(first + offset));
  const scissors = before(bonus_costs.length);
  return (
    <div class="ribbon-boxes">
      {bonus_costs.map((cost, bonus) => (
        <span key={bonus} class="ribbon-bonus">
          {run(before(bonus), cost)}
        </span>
      ))}
      <Token name="scissors" bare />
      {run(scissors, boxes - scissors)}
    </div>
  );
}
