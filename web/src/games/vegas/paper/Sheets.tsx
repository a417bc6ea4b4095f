import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { NameField } from "../../../player/NameField";
import { GraveButton } from "../../../shell/actions";
import { Icon } from "../../../shell/Icon";
import type { Edition } from "../shapes";
import { BLANK, type Entry, nameOf } from "./entries";
import { SheetForm } from "./SheetForm";
import "./pad.css";

interface Props {
  edition: Edition;
  entries: Entry[];
  most: number;
  /** Whether the first sheet is the player's own, and so has their name. */
  firstIsOwn?: boolean;
  onChange(entries: Entry[]): void;
}

/** The sheets that are entered on one device, one at a time. */
export function Sheets({ edition, entries, most, firstIsOwn, onChange }: Props) {
  const [chosen, choose] = useState(0);
  const seat = Math.min(chosen, entries.length - 1);
  const entry = entries[seat] ?? BLANK;
  const isOwn = (index: number) => firstIsOwn && index === 0;
  const change = (changes: Partial<Entry>) => onChange(entries.with(seat, { ...entry, ...changes }));
  const add = () => {
    onChange([...entries, BLANK]);
    choose(entries.length);
  };
  return (
    <div class="stack">
      <div class="row" role="group" aria-label={t("vegas.ui.sheets")}>
        {entries.length > 1 &&
          entries.map((each, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-pressed={index === seat}
              onClick={() => choose(index)}
            >
              {isOwn(index) ? t("vegas.ui.own_sheet") : nameOf(each, index)}
            </button>
          ))}
        {entries.length < most && (
          <button type="button" class="button quiet" onClick={add}>
            <Icon name="plus" />
            {t("paper.add_sheet")}
          </button>
        )}
      </div>
      {!isOwn(seat) && (
        <div class="row bottom">
          <NameField
            label={t("paper.name")}
            fallback={nameOf(BLANK, seat)}
            value={entry.name}
            onChange={(name) => change({ name })}
          />
          {entries.length > 1 && (
            <GraveButton
              label={t("paper.remove_sheet")}
              question={t("paper.remove_sheet.question", { name: nameOf(entry, seat) })}
              action={async () => onChange(entries.toSpliced(seat, 1))}
            />
          )}
        </div>
      )}
      <SheetForm key={`${seat}/${entries.length}`} edition={edition} entry={entry} onChange={change} />
    </div>
  );
}
