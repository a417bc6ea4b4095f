/** The carpet in front of the viewer, with all that the others cannot see. */

import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Card } from "../art/Card";
import { Tile } from "../art/Tile";
import { Amount } from "../art/Token";
import { tally } from "../shapes";
import { tileName } from "../words";
import { Help } from "./bits";
import { Offer } from "./Offer";
import { part } from "./parts";
import { Choice, useScene } from "./scene";

export function Tray() {
  const { view } = useScene();
  const { hand, screen, coins } = view.board.players[view.seat ?? -1] ?? {};
  if (!hand || !screen) return <p class="asara-tray empty">{t("asara.spectating")}</p>;
  return (
    <section class="asara-tray" aria-label={t("asara.tray")}>
      <Offer />
      <Purse coins={coins ?? 0} />
      <Hand cards={hand} />
      <Screen tiles={screen} />
    </section>
  );
}

function Purse({ coins }: { coins: number }) {
  const { coming, guide } = useScene();
  // While building, the price so far is what finishing would cost.
  const { cost = 0, payout = 0 } = coming.at(-1) ?? guide.details.choices.done ?? {};
  return (
    <p class="asara-purse" data-anchor="purse" data-rules="money">
      <small>{t("asara.coins")}</small>
      <Amount of="coin">{coins}</Amount>
      {cost !== payout && <small class="asara-after">→ {coins + payout - cost}</small>}
    </p>
  );
}

function Hand({ cards }: { cards: string[] }) {
  return (
    <div class="asara-hand" style={{ "--count": cards.length }} data-anchor="hand" data-rules="cards">
      <Targets as="div" class="asara-fan" label={t("asara.hand")}>
        {cards.map((colour, index) => {
          const copy = index - cards.indexOf(colour);
          const style = { "--lean": (index - (cards.length - 1) / 2) / Math.max(cards.length / 2, 4) };
          return (
            <Choice
              key={`${colour} ${copy}`}
              piece={{ part: part("card", colour), copy }}
              class="asara-held"
              style={style}
              label={t("asara.card_name", { colour })}
            >
              <Card colour={colour} />
            </Choice>
          );
        })}
      </Targets>
      {cards.length === 0 && <small>{t("asara.hand_empty")}</small>}
    </div>
  );
}

function Screen({ tiles }: { tiles: string[] }) {
  const { coming } = useScene();
  const arriving = coming.flatMap((choice) => (choice.kind === "buy" || choice.kind === "keep" ? choice.tiles : []));
  return (
    <div class="asara-screen" data-anchor="screen" data-rules="towers">
      <small class="asara-caption">{t("asara.screen")}</small>
      <Targets as="div" class="asara-stock" label={t("asara.screen")}>
        {tally(tiles).map(([tile, count]) => (
          <Choice
            key={tile}
            piece={{ part: part("tile", tile) }}
            class="asara-ware"
            label={count > 1 ? `${tileName(tile)} ×${count}` : tileName(tile)}
          >
            <Tile tile={tile} />
            {count > 1 && <b class="asara-copies">×{count}</b>}
          </Choice>
        ))}
        {arriving.map((tile) => (
          <span key={`arriving ${tile}`} class="asara-ware arriving">
            <Tile tile={tile} />
          </span>
        ))}
        {tiles.length + arriving.length === 0 && <small>{t("asara.screen_empty")}</small>}
      </Targets>
      <Help topic="towers" />
    </div>
  );
}
