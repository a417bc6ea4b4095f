/** The choices that only the chooser sees: a spy's piles and finds, and the draws of lit windows. */

import type { FunctionComponent } from "preact";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Tile } from "../art/Tile";
import { Amount } from "../art/Token";
import { HIDDEN, MARKETS, range, tally } from "../shapes";
import { tileName, wareName } from "../words";
import { PricedTile } from "./Market";
import { part } from "./parts";
import { Choice, useScene } from "./scene";

const OFFERS: Record<string, FunctionComponent> = { look: Piles, bribe: Finds, draw: Draws, keep: Drawn };

export function Offer() {
  const { view } = useScene();
  const { phase, turn, piles } = view.board;
  const Choices = OFFERS[phase];
  if (!Choices || !turn || turn.seat !== view.seat) return null;
  const title = t(`asara.offer.${phase}`, { pile: turn.pile, count: turn.to_keep, left: piles.lit });
  return (
    <div class="asara-offer" data-rules={turn.area}>
      <b>{title}</b>
      <Targets as="div" class="asara-stock" label={title}>
        <Choices />
      </Targets>
    </div>
  );
}

function Piles() {
  const { piles } = useScene().view.board;
  return MARKETS.map((pile) => (
    <Choice
      key={pile}
      piece={{ part: part("pile", pile) }}
      class="asara-option"
      label={t("asara.pile_size", { pile, count: piles[pile] })}
    >
      <span class="asara-pile">
        <Tile tile={HIDDEN} />
        <b>{piles[pile]}</b>
      </span>
      {t(`asara.pile_name.${pile}`)}
    </Choice>
  ));
}

function Finds() {
  const { board, edition } = useScene().view;
  return (
    <>
      {tally(board.turn?.seen ?? []).map(([tile]) => (
        <Choice key={tile} piece={{ part: part("offer", tile) }} class="asara-ware" label={wareName(tile, edition)}>
          <PricedTile tile={tile} />
        </Choice>
      ))}
      <Choice piece={{ part: "decline" }} class="asara-option" label={t("asara.move.decline")}>
        {t("asara.move.decline")}
      </Choice>
    </>
  );
}

function Draws() {
  return useScene().view.edition.lit.draws.map(({ see, keep, cost }) => (
    <Choice
      key={see}
      piece={{ part: part("draw", see) }}
      class="asara-option"
      label={t("asara.move.draw", { draws: see, keeps: keep, cost })}
    >
      <span class="asara-spread">
        {range(see).map((index) => (
          <Tile key={index} tile={HIDDEN} />
        ))}
      </span>
      {t("asara.draw_terms", { see, keep })}
      <Amount of="coin">{cost}</Amount>
    </Choice>
  ));
}

function Drawn() {
  const seen = useScene().view.board.turn?.seen ?? [];
  return seen.map((tile, index) => {
    const copy = seen.slice(0, index).filter((each) => each === tile).length;
    return (
      <Choice
        key={`${tile} ${copy}`}
        piece={{ part: part("offer", tile), copy }}
        class="asara-ware"
        label={tileName(tile)}
      >
        <Tile tile={tile} />
      </Choice>
    );
  });
}
