import { useRef, useState } from "preact/hooks";
import { Mistakes, useFigure } from "../../../editions/editor/fields";
import { t } from "../../../locales";
import { Segments } from "../../../shell/fields";
import { Token } from "../art/Glyph";
import { type Edition, EFFECTS, type Effect } from "../shapes";

const NUMBERS = Array.from({ length: 18 }, (_, number) => number);

/** The deck, one effect at a time. */
export function Cards() {
  const [effect, setEffect] = useState<Effect>("crane");
  const [deck] = useFigure<Edition["cards"]>("cards");
  const [cards, setCards] = useFigure<number[]>(`cards.${effect}`);
  const clear = useRef<HTMLButtonElement>(null);
  const remove = (index: number) => {
    if (index === cards.length - 1) clear.current?.focus(); // Its button goes, and must not take the focus with it.
    setCards(cards.toSpliced(index, 1));
  };
  return (
    <>
      <Segments
        bare
        label={t("vegas.figure.effect")}
        value={effect}
        options={EFFECTS.map((each) => [each, t(`vegas.effect.${each}`)])}
        onChange={setEffect}
      />
      <div class="keypad" role="group" aria-label={t("vegas.figure.add_cards")}>
        {NUMBERS.map((number) => (
          <button
            key={number}
            type="button"
            class="button"
            aria-label={t("vegas.figure.add_card", { number })}
            data-add={number}
            data-repeat
            onClick={() => setCards([...cards, number].sort((a, b) => a - b))}
          >
            {number}
          </button>
        ))}
      </div>
      <div class="deck-cards">
        {cards.map((number, index) => (
          <button
            key={index}
            type="button"
            aria-label={t("vegas.figure.remove_card", { number })}
            onClick={() => remove(index)}
          >
            {number}
            <Token name={effect} />
          </button>
        ))}
      </div>
      <div class="row">
        <span class="grow" role="status">
          {t("vegas.figure.cards", { effect, count: cards.length, all: Object.values(deck).flat().length })}
        </span>
        <button ref={clear} type="button" class="button small" data-action="clear" onClick={() => setCards([])}>
          {t("editor.clear")}
        </button>
      </div>
      <Mistakes at={EFFECTS.map((each) => `cards.${each}`)} />
    </>
  );
}
