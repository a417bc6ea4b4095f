/** The score sheet's columns, each drawn as a row of its values. */

import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Token } from "../art/Glyph";
import { ControlsContext, Spot } from "../play/controls";
import type { Move } from "../play/notation";
import { type Column, type Edition, type SheetView, type Side, signed, valuesOf } from "../shapes";

interface Props<Name> {
  name: Name;
  edition: Edition;
  /** Without one, the column is as printed. */
  sheet?: SheetView;
  /** The moves of the latest turn, which stay marked. */
  latest?: Move[];
}

/** `count` is how many times the sheet scores the column's value. */
export function ScoreColumn({ name, edition, sheet, ...rest }: Props<Column> & { count?: number }) {
  return <Values name={name} values={valuesOf(edition, name)} step={sheet?.improved[name] ?? 0} {...rest} />;
}

export function ShowColumn({ name, edition, sheet, ...rest }: Props<Side>) {
  const { values, debts } = edition.shows[name];
  return <Values name={name} values={values.map(String)} step={sheet?.shows[name] ?? 0} debts={debts} {...rest} />;
}

/** What choosing a column does to the score. */
export function Gain({ points }: { points: number }) {
  return <b class={points < 0 ? "column-gain loss" : "column-gain"}>{signed(points)}</b>;
}

interface ValuesProps {
  name: Column | Side;
  values: string[];
  step: number;
  count?: number;
  debts?: number[];
  latest?: Move[];
}

function Values({ name, values, step, count, debts, latest }: ValuesProps) {
  const gain = useContext(ControlsContext)?.offers.get(`column-${name}`)?.gain;
  const label = t("vegas.ui.column", { column: name, value: values[step] });
  return (
    <Spot as="div" class="column" name={`column-${name}`} label={label} about={t(`vegas.about.column.${name}`)}>
      <span class="column-name">
        {t(`vegas.short.${name}`)} {gain ? <Gain points={gain} /> : !!count && <b>×{count}</b>}
      </span>
      <span class="values" data-latest={latest?.some((move) => "column" in move && move.column === name)}>
        {values.map((value, index) => (
          <span key={index} data-state={index < step ? "past" : index === step ? "now" : "ahead"}>
            {value}
            {debts?.includes(index) && index > step && (
              <i class={step > 0 ? "owed" : undefined}>
                <Token name="debt" bare />
              </i>
            )}
          </span>
        ))}
      </span>
    </Spot>
  );
}
