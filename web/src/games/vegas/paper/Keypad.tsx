import { t } from "../../../locales";
import { figureOf } from "../../../paper/parts";
import { LOTS } from "../city/geometry";
import { EMPTY } from "./entries";
import type { SheetProps } from "./PadCity";

const NUMBERS = Array.from({ length: 18 }, (_, number) => String(number));

interface Props extends SheetProps {
  lot: string;
  onChoose(lot: string): void;
}

/** Writes on the chosen lot and moves on to the next, so that a sheet goes in as it is read. */
export function Keypad({ edition, entry, onChange, lot, onChoose }: Props) {
  const hasCrane = edition.city.cranes.includes(lot);
  const write = (mark: string | null) => {
    const { [lot]: _, ...others } = entry.lots;
    onChange({ lots: mark === null ? others : { ...others, [lot]: mark } });
    onChoose(LOTS[LOTS.indexOf(lot) + 1] ?? lot);
  };
  const key = (mark: string | null, words: string, kind = "") => (
    <button
      type="button"
      class={`button ${kind}`}
      data-key={mark ?? "none"}
      data-repeat={mark === null || undefined}
      onClick={() => write(mark)}
    >
      {words}
    </button>
  );
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const typed = event.currentTarget.value.trim();
    const number = String(figureOf(typed));
    if (typed && !NUMBERS.includes(number)) return event.currentTarget.select();
    write(typed ? number : null);
    event.currentTarget.value = "";
  };
  return (
    <div class="stack">
      <div class="pad-keys" role="group" aria-label={t("paper.lot", { lot })}>
        {NUMBERS.map((number) => key(number, number))}
        {key(null, t(hasCrane ? "paper.key.unbuilt" : "paper.key.empty"), "wide")}
        {hasCrane && key(EMPTY, t("paper.key.built"), "wide")}
      </div>
      <label class="field pad-typing">
        <span>{t("paper.type", { lot })}</span>
        <input maxLength={2} inputMode="numeric" autocomplete="off" onKeyDown={onKeyDown} />
      </label>
    </div>
  );
}
