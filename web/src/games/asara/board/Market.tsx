import { listOf, t } from "../../../locales";
import { Tile } from "../art/Tile";
import { Amount } from "../art/Token";
import { priceOf, wareName } from "../words";
import { Area, Follow, Slots } from "./Area";
import { part } from "./parts";
import { Choice, useScene, uses } from "./scene";

export function Market({ kind }: { kind: string }) {
  const { view } = useScene();
  const { markets, piles, phase, turn } = view.board;
  const tiles = markets[kind] ?? [];
  const open = phase === "buy" && turn?.area === kind && view.legal_moves.length > 0;
  const offers = listOf([...new Set(tiles)].map((tile) => wareName(tile, view.edition))) || t("asara.sold_out");
  const Ware = open ? WareOnOffer : WareOnShow;
  return (
    <Area name={kind} topic="markets" class={`asara-market ${kind}`} offers={offers} open={open}>
      <span class="asara-signboard">
        <span class="asara-heading">
          <b>{t(`asara.area.${kind}`)}</b>
          <Follow area={kind} />
        </span>
        <Slots area={kind} />
        <small title={t("asara.pile_size", { pile: kind, count: piles[kind] })}>
          {t("asara.in_pile", { count: piles[kind] })}
        </small>
      </span>
      <span class="asara-counter" style={{ "--size": view.edition.markets.size }} data-anchor={`market-${kind}`}>
        {tiles.map((tile, index) => {
          const copy = index - tiles.indexOf(tile);
          return <Ware key={`${tile} ${copy}`} kind={kind} tile={tile} copy={copy} />;
        })}
        {tiles.length === 0 && <span class="asara-sold-out">{offers}</span>}
      </span>
    </Area>
  );
}

interface WareProps {
  kind: string;
  tile: string;
  copy: number;
}

export function PricedTile({ tile }: { tile: string }) {
  return (
    <>
      <Tile tile={tile} />
      <Amount of="coin">{priceOf(tile, useScene().view.edition)}</Amount>
    </>
  );
}

function WareOnOffer({ tile, copy }: WareProps) {
  const label = wareName(tile, useScene().view.edition);
  return (
    <Choice piece={{ part: part("offer", tile), copy }} class="asara-ware" label={label}>
      <PricedTile tile={tile} />
    </Choice>
  );
}

/** A tap on a tile chooses its market, and then the tile. */
function WareOnShow({ kind, tile, copy }: WareProps) {
  const { view, pick, picks, highlight } = useScene();
  const market = { part: part("area", kind) };
  const next = `buy ${tile}`;
  const wanted = copy === 0 && picks.some((piece) => piece.next === next);
  const pointed = copy === 0 && uses(highlight, market) && highlight.includes(next);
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
      data-wanted={wanted}
      data-pointed={pointed}
      onClick={onClick}
    >
      <PricedTile tile={tile} />
    </span>
  );
}
