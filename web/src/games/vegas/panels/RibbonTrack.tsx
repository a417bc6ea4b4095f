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

export function RibbonTrack({ ribbons, sheet }: Props) {
  const counts = { marked: sheet.ribbons, boxes: ribbons.boxes, unspent: unspent(sheet) };
  return (
    <Panel name="ribbons" title={t("vegas.ui.track")} topic="ribbon" note={t("vegas.ui.unspent", counts)}>
      <Targets as="div" label={t("vegas.ui.track")}>
        <Spot
          as="div"
          name="ribbon"
          class="ribbon-spot"
          label={t("vegas.ui.marked", counts)}
          about={t("vegas.about.ribbon")}
        >
          <RibbonBoxes ribbons={ribbons} sheet={sheet} />
        </Spot>
      </Targets>
    </Panel>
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
