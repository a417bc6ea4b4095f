/** The steps for the score sheet: its columns, the ribbon track and the money. */

import { Boxes, List, NumberBox, Numbers, OneNumber, useFigure } from "../../../editions/editor/fields";
import { t } from "../../../locales";
import { Token } from "../art/Glyph";
import { SIGNS } from "../panels/ColumnTray";
import { RibbonBoxes } from "../panels/RibbonTrack";
import type { Column, Edition, Side } from "../shapes";

/** No more boxes than this are drawn, whatever has been typed. */
const MOST_DRAWN = 40;

const named = (at: string) => ({ at, label: t(`vegas.figure.${at}`) });
const titleOf = (column: Column | Side) => t(`vegas.column.${column}`).replace(/^./, (first) => first.toUpperCase());

const places = (at: string, label: string) => (
  <Boxes at={at} label={label} headings={[0, 1, 2].map((place) => t(`vegas.figure.place.${place}`))} />
);

export const Columns = () =>
  (Object.keys(SIGNS) as Column[]).map((column) => (
    <List
      key={column}
      at={`columns.${column}`}
      label={titleOf(column)}
      sign={<Token name={SIGNS[column]} />}
      negative={column === "stranded"}
      entry={column === "ribbons" ? places : undefined}
    />
  ));

export const Shows = () => (["left", "right"] as const).map((side) => <ShowColumn key={side} side={side} />);

function ShowColumn({ side }: { side: Side }) {
  const [{ values, debts }, set] = useFigure<Edition["shows"][Side]>(`shows.${side}`);
  const toggle = (box: number) =>
    set({ values, debts: [...values.keys()].filter((each) => debts.includes(each) !== (each === box)) });
  const entry = (at: string, label: string, box: number) => (
    <span class="show-box">
      <NumberBox at={at} label={label} />
      {box > 0 && (
        <button
          type="button"
          class="button small"
          aria-label={t("vegas.figure.debt", { label })}
          aria-pressed={debts.includes(box)}
          data-debt={box}
          onClick={() => toggle(box)}
        >
          <Token name="debt" bare />
        </button>
      )}
    </span>
  );
  return (
    <List
      at={`shows.${side}.values`}
      label={titleOf(side)}
      sign={<Token name="show" />}
      entry={entry}
      onShorten={() => set({ values: values.slice(0, -1), debts: debts.filter((box) => box < values.length - 1) })}
    />
  );
}

function DrawnTrack() {
  const [ribbons] = useFigure<Edition["ribbons"]>("ribbons");
  const drawn = (count: number) => Math.max(0, Math.min(MOST_DRAWN, Number(count) || 0));
  const drawable = { ...ribbons, boxes: drawn(ribbons.boxes), bonus_costs: ribbons.bonus_costs.map(drawn) };
  return <RibbonBoxes ribbons={drawable} sheet={{ ribbons: 0, spent: 0 }} />;
}

export const Track = () => (
  <>
    <DrawnTrack />
    <OneNumber {...named("ribbons.boxes")} sign={<Token name="ribbon" />} />
  </>
);

export const Bonuses = () => (
  <>
    <DrawnTrack />
    <List {...named("ribbons.bonus_costs")} sign={<Token name="scissors" />} />
    <OneNumber {...named("ribbons.refusal")} sign={<Token name="cross" />} />
  </>
);

export const Bank = () => (
  <>
    <OneNumber {...named("bank.start")} sign={<Token name="money" />} />
    <Numbers
      {...named("bank.loans")}
      sign={<Token name="money" />}
      headings={["none", "some", "most"].map((voters) => t(`vegas.figure.loan.${voters}`))}
    />
    <OneNumber {...named("bank.penalty")} sign={<Token name="debt" />} negative />
  </>
);
