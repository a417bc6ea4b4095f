/** The choices that only the chooser sees: a spy's piles and finds, and the draws of lit windows. */

import type { JSX } from "preact";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Tile } from "../art/Tile";
import { Amount } from "../art/Token";
import { HIDDEN, MARKETS, range, tally } from "../shapes";
import { priceOf, tileName, wareName } from "../words";
import { part } from "./parts";
import { Shelf } from "./Shelf";
import { Choice, type Scene, useScene } from "./scene";

const OFFERS: Record<string, (view: Scene["view"]) => JSX.Element[]> = {
  look: piles,
  bribe: finds,
  draw: draws,
  keep: drawn,
};

/** It lies over areas that no such choice depends on, so that the markets, the towers and the tray stay in view. */
export function Offer() {
  const { view } = useScene();
  const { phase, turn } = view.board;
  const choices = OFFERS[phase]?.(view);
  if (!choices || !turn || turn.seat !== view.seat) return null;
  const title = t(`asara.offer.${phase}`, { pile: turn.pile, count: turn.to_keep, left: view.board.piles.lit });
  return (
    <div class={`asara-offer ${phase}`} data-rules={turn.area}>
      <b>{title}</b>
      <Shelf label={title} count={choices.length}>
        {choices}
      </Shelf>
      {phase === "bribe" && (
        <Targets as="div" class="asara-decline" label={t("asara.move.decline")}>
          <Choice piece={{ part: "decline" }} class="asara-option" label={t("asara.move.decline")}>
            {t("asara.move.decline")}
          </Choice>
        </Targets>
      )}
    </div>
  );
}

function piles({ board }: Scene["view"]) {
  return MARKETS.map((pile) => (
    <Choice
      key={pile}
      piece={{ part: part("pile", pile) }}
      class="asara-option"
      label={t("asara.pile_size", { pile, count: board.piles[pile] })}
    >
      <span class="asara-pile">
        <Tile tile={HIDDEN} />
        <b>{board.piles[pile]}</b>
      </span>
      {t(`asara.pile_name.${pile}`)}
    </Choice>
  ));
}

function finds({ board, edition }: Scene["view"]) {
  return tally(board.turn?.seen ?? []).map(([tile]) => (
    <Choice key={tile} piece={{ part: part("offer", tile) }} class="asara-ware" label={wareName(tile, edition)}>
      <Tile tile={tile} />
      <Amount of="coin">{priceOf(tile, edition)}</Amount>
    </Choice>
  ));
}

function draws({ edition }: Scene["view"]) {
  return edition.lit.draws.map(({ see, keep, cost }) => (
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
      <span>
        {t("asara.draw_terms", { see, keep })} <Amount of="coin">{cost}</Amount>
      </span>
    </Choice>
  ));
}

function drawn({ board }: Scene["view"]) {
  const seen = board.turn?.seen ?? [];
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
