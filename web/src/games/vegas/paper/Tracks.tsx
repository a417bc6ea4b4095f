/** All that is marked beside the city: the ribbon track, the columns, the projects and the vote. */

import { useId } from "preact/hooks";
import { t } from "../../../locales";
import { type Column, type Edition, type Side, valuesOf } from "../shapes";
import type { SheetProps } from "./PadCity";

export const PILES = [1, 2, 3];

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, count) => String(count));

/** The points that the projects of a pile can give. */
function prizesOf(pile: number, { projects }: Edition): number[] {
  const prizes = Object.values(projects).flatMap((card) => (card?.pile === pile ? [card.first, card.later] : []));
  return [...new Set([0, ...prizes])].sort((a, b) => a - b);
}

export function Tracks({ edition, entry, onChange }: SheetProps) {
  const { boxes, bonus_costs } = edition.ribbons;
  return (
    <div class="pad-tracks">
      <Track
        name="ribbons"
        label={t("paper.ribbons")}
        values={upTo(boxes)}
        step={entry.ribbons}
        onChange={(ribbons) => onChange({ ribbons })}
      />
      <Track
        name="bonuses"
        label={t("paper.bonuses")}
        values={upTo(bonus_costs.length)}
        step={entry.bonuses}
        onChange={(bonuses) => onChange({ bonuses })}
      />
      {(Object.keys(edition.shows) as Side[]).map((side) => (
        <Track
          key={side}
          name={side}
          label={t(`vegas.column.${side}`)}
          values={edition.shows[side].values.map(String)}
          step={entry.shows[side] ?? 0}
          onChange={(step) => onChange({ shows: { ...entry.shows, [side]: step } })}
        />
      ))}
      {(Object.keys(edition.columns) as Column[]).map((column) => (
        <Track
          key={column}
          name={`column-${column}`}
          label={t(`vegas.column.${column}`)}
          values={valuesOf(edition, column)}
          step={entry.improved[column] ?? 0}
          onChange={(step) => onChange({ improved: { ...entry.improved, [column]: step } })}
        />
      ))}
      {PILES.map((pile, index) => {
        const [prizes, scored] = [prizesOf(pile, edition), PILES.map((_, each) => entry.projects[each] ?? 0)];
        return (
          <Track
            key={pile}
            name={`project-${pile}`}
            label={t("paper.project", { pile })}
            values={prizes.map(String)}
            step={prizes.indexOf(scored[index] ?? 0)}
            onChange={(step) => onChange({ projects: scored.with(index, prizes[step] ?? 0) })}
          />
        );
      })}
      <Track
        name="vote"
        label={t("vegas.vote.title")}
        values={[t("vegas.vote.decline"), t("vegas.vote.borrow")]}
        step={Number(entry.borrowed)}
        onChange={(step) => onChange({ borrowed: step === 1 })}
      />
    </div>
  );
}

interface TrackProps {
  name: string;
  label: string;
  /** A column may have the same value twice, so they are chosen by their place. */
  values: string[];
  step: number;
  onChange(step: number): void;
}

function Track({ name, label, values, step, onChange }: TrackProps) {
  const id = useId();
  return (
    <div class={name.startsWith("column-") ? "field" : "field long"} data-track={name}>
      <span id={id}>{label}</span>
      <div class="segments" role="radiogroup" aria-labelledby={id}>
        {values.map((value, index) => (
          <label key={index}>
            <input type="radio" name={id} checked={index === step} onChange={() => onChange(index)} />
            <span>{value}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
