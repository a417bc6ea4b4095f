/** The carpet in front of the viewer, with the year and all that the others cannot see. */

import { t } from "../../../locales";
import { Card } from "../art/Card";
import { Tile } from "../art/Tile";
import { Amount } from "../art/Token";
import { tally } from "../shapes";
import { tileName } from "../words";
import { part } from "./parts";
import { Shelf, Stack } from "./Shelf";
import { Choice, useScene } from "./scene";

export function Tray() {
  const { view } = useScene();
  const { hand, screen, coins } = view.board.players[view.seat ?? -1] ?? {};
  const year = (
    <p class="asara-year" data-anchor="year" data-rules="year">
      {t("asara.year", { year: view.board.year, years: view.edition.years })}
    </p>
  );
  if (!hand || !screen) {
    return (
      <div class="asara-tray empty">
        {year}
        <small>{t("asara.spectating")}</small>
      </div>
    );
  }
  return (
    <section class="asara-tray" aria-label={t("asara.tray")}>
      <div class="asara-carpet">
        <div class="asara-ledger">
          {year}
          <Purse coins={coins ?? 0} />
        </div>
        <Hand cards={hand} />
        <Screen tiles={screen} />
      </div>
    </section>
  );
}

function Purse({ coins }: { coins: number }) {
  const { coming, guide } = useScene();
  // While building, the price so far is what finishing would cost.
  const { cost = 0, payout = 0 } = coming.at(-1) ?? guide.details.choices.done ?? {};
  return (
    <p class="asara-purse" data-anchor="purse" data-rules="money">
      <span class="visually-hidden">{t("asara.coins")}</span>
      <Amount of="coin">{coins}</Amount>
      {cost !== payout && <b class="asara-after">→ {coins + payout - cost}</b>}
    </p>
  );
}

function Hand({ cards }: { cards: string[] }) {
  return (
    <div class="asara-hand" data-anchor="hand" data-rules="cards">
      <Shelf label={t("asara.hand")} count={cards.length}>
        {cards.map((colour, index) => {
          const copy = index - cards.indexOf(colour);
          return (
            <Choice
              key={`${colour} ${copy}`}
              piece={{ part: part("card", colour), copy }}
              class="asara-held"
              label={t("asara.card_name", { colour })}
            >
              <Card colour={colour} />
            </Choice>
          );
        })}
        {cards.length === 0 && <small>{t("asara.hand_empty")}</small>}
      </Shelf>
    </div>
  );
}

function Screen({ tiles }: { tiles: string[] }) {
  const { coming } = useScene();
  const arriving = coming.flatMap((choice) => (choice.kind === "buy" || choice.kind === "keep" ? choice.tiles : []));
  const stacks = tally(tiles);
  const count = stacks.length + arriving.length;
  return (
    <div class="asara-screen" data-anchor="screen" data-rules="towers">
      <Shelf label={t("asara.screen")} count={count}>
        {stacks.map(([tile, copies]) => (
          <Choice
            key={tile}
            piece={{ part: part("tile", tile) }}
            class="asara-ware"
            label={copies > 1 ? `${tileName(tile)} ×${copies}` : tileName(tile)}
          >
            <Stack tile={tile} count={copies} />
          </Choice>
        ))}
        {arriving.map((tile) => (
          <span key={`arriving ${tile}`} class="asara-ware arriving">
            <Tile tile={tile} />
          </span>
        ))}
        {count === 0 && <small>{t("asara.screen_empty")}</small>}
      </Shelf>
    </div>
  );
}
