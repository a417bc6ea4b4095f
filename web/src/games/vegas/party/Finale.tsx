import { t } from "../../../locales";
import { fewNames } from "../rivals/captions";
import { Exhibit, type GalleryProps } from "./Gallery";

const RAYS = Array.from({ length: 14 }, (_, ray) => {
  const [x, y] = [Math.cos, Math.sin].map((part) => part((ray * Math.PI) / 7)) as [number, number];
  return `M${x * 7} ${y * 7}L${x * 22} ${y * 22}`;
}).join("");

/** The winner's city in lights, with the next two beside it. */
export function Finale({ order, open }: GalleryProps) {
  const winners = order.filter(
    ({ rank, seat, position }) => rank === 1 && !position.view.result?.forfeited?.includes(seat),
  );
  const verdict = ["no_winner", "wins"][winners.length] ?? "share";
  return (
    <section class="finale">
      <h2 class="neon">
        <Fireworks tones={["show", "vip"]} />
        <span>{t(`vegas.party.${verdict}`, { names: fewNames(winners) })}</span>
        <Fireworks tones={["fountain", "golf"]} />
      </h2>
      {order.slice(0, 3).map((each) => (
        <Exhibit key={each.seat} {...each} open={open} />
      ))}
    </section>
  );
}

function Fireworks({ tones: [large, small] }: { tones: [string, string] }) {
  return (
    <svg class="fireworks" viewBox="-24 -24 76 48" aria-hidden="true">
      <path class={`tone-${large}`} d={RAYS} />
      <g transform="translate(36 -6) scale(0.65)">
        <path class={`tone-${small}`} d={RAYS} />
      </g>
    </svg>
  );
}
