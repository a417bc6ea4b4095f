import type { SheetView } from "../shapes";
import { avenueX, HEIGHT, HORIZON, LOT, LOTS, lotAt, pathThrough, WIDTH } from "./geometry";

/** A city from afar: cheap enough to draw fifty times. */
export function Thumbnail({ sheet, latest }: { sheet: SheetView; latest: string[] }) {
  const blocks = (lots: string[]) => lots.map((lot) => `M${lotAt(lot)}m0 8h${LOT.width}v74h-${LOT.width}z`).join("");
  const towers = (avenues: number[], height: number) =>
    avenues.map((avenue) => `M${avenueX(avenue) - 22} ${HORIZON + 10}v-${height}h44v${height}z`).join("");
  const open = LOTS.filter((_, index) => sheet.numbers[index] !== null);
  return (
    <svg class="thumbnail" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="built" d={blocks(LOTS.filter((lot) => !sheet.unbuilt.includes(lot)))} />
      <path class="open" d={blocks(open)} />
      <path class="new" key={latest.join()} d={blocks(latest)} />
      <path class="tone-large" d={towers(sheet.large_hotels, 74)} />
      <path class="tone-small" d={towers(sheet.small_hotels, 34)} />
      <path
        class="tone-golf"
        d={sheet.holes.map((hole) => `M${avenueX(hole) - 30} ${HORIZON + 18}h60v14h-60z`).join("")}
      />
      <path class="trail" d={pathThrough(sheet.route)} />
    </svg>
  );
}
