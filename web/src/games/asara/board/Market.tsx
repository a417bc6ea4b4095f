/** The four markets as one table: a row for each kind of section, and a column for each colour and its price. */

import { listOf, t } from "../../../locales";
import { LineIcon } from "../art/LineIcon";
import { Amount } from "../art/Token";
import { MARKETS, readTile, TOWER_COLOURS, tally } from "../shapes";
import { sentences, wareName } from "../words";
import { Area, Slots } from "./Area";
import { part } from "./parts";
import { Stack } from "./Shelf";
import { Choice, useScene, uses } from "./scene";

export function Markets() {
  const { colours } = useScene().view.edition;
  return (
    <div class="asara-markets">
      <div class="asara-prices" aria-hidden="true">
        {TOWER_COLOURS.map((colour) => (
          <span key={colour}>
            <LineIcon line={colour} />
            <Amount of="coin">{colours[colour].price}</Amount>
          </span>
        ))}
      </div>
      {MARKETS.map((kind) => (
        <Market key={kind} kind={kind} />
      ))}
    </div>
  );
}

function Market({ kind }: { kind: string }) {
  const { view } = useScene();
  const { markets, piles, phase, turn } = view.board;
  const stacks = tally(markets[kind] ?? []);
  const open = phase === "buy" && turn?.area === kind && view.legal_moves.length > 0;
  const wares = listOf(stacks.map(([tile]) => wareName(tile, view.edition))) || t("asara.sold_out");
  const pile = t("asara.pile_size", { pile: kind, count: piles[kind] });
  const Ware = open ? WareOnOffer : WareOnShow;
  return (
    <Area name={kind} topic="markets" class="asara-market" offers={sentences(wares, pile)} open={open}>
      <span class="asara-signboard">
        <b class="asara-heading">{t(`asara.pile_name.${kind}`)}</b>
        <Slots area={kind} />
        <small class="asara-left" title={pile}>
          {t("asara.in_pile", { count: piles[kind] })}
        </small>
      </span>
      <span class="asara-counter" data-anchor={`market-${kind}`}>
        {stacks.length === 0 ? (
          <i>{wares}</i>
        ) : (
          TOWER_COLOURS.map((colour) => (
            <span key={colour}>
              {stacks
                .filter(([tile]) => readTile(tile).colour === colour)
                .map(([tile, count]) => (
                  <Ware key={tile} kind={kind} tile={tile} count={count} />
                ))}
            </span>
          ))
        )}
      </span>
    </Area>
  );
}

interface WareProps {
  kind: string;
  tile: string;
  count: number;
}

function WareOnOffer({ tile, count }: WareProps) {
  const label = wareName(tile, useScene().view.edition);
  return (
    <Choice piece={{ part: part("offer", tile) }} class="asara-ware" label={label}>
      <Stack tile={tile} count={count} />
    </Choice>
  );
}

/** A tap on a tile chooses its market, and then the tile. */
function WareOnShow({ kind, tile, count }: WareProps) {
  const { view, pick, picks, highlight } = useScene();
  const market = { part: part("area", kind) };
  const next = `buy ${tile}`;
  const pointed = uses(highlight, market) && highlight.includes(next);
  // A lesson that points at the market accepts no other tile, and a tap on the market will often land on one.
  const piece = uses(highlight, market) && !pointed ? market : { ...market, next };
  const onClick = (event: Event) => {
    event.stopPropagation();
    pick(piece);
  };
  return (
    // biome-ignore lint/a11y: only a short cut, as the keyboard chooses the market and then the tile
    <span
      class="asara-ware"
      title={wareName(tile, view.edition)}
      data-ware={tile}
      data-wanted={picks.some((picked) => picked.next === next)}
      data-pointed={pointed}
      onClick={onClick}
    >
      <Stack tile={tile} count={count} />
    </span>
  );
}
