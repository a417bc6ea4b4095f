import { t } from "../../../locales";
import type { Edition, Vegas } from "../shapes";
import { Panel } from "./Panel";

/** How many cards of each number have yet to show. */
export function Deck({ cards, details }: { cards: Edition["cards"]; details: Vegas["details"] }) {
  const printed = Object.values(cards).flat();
  const numbers = [...new Set(printed)].sort((a, b) => a - b);
  const timesPrinted = (number: number) => printed.filter((each) => each === number).length;
  const most = Math.max(...numbers.map(timesPrinted));
  const note = t("vegas.ui.shuffle", { rounds: details.rounds_to_shuffle });
  return (
    <Panel name="deck" title={t("vegas.ui.deck")} topic="round" note={note}>
      <div class="bars">
        {numbers.map((number) => {
          const count = details.deck[number] ?? 0;
          const label = t("vegas.ui.cards_left", { number, count });
          return (
            <div key={number} role="img" aria-label={label} title={label} data-gone={count === 0}>
              <span class="bar" style={{ "--share": count / most }}>
                {count}
              </span>
              <b>{number}</b>
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
