import { useContext } from "preact/hooks";
import { listOf, t } from "../../../locales";
import { Badge, Building, type Plot } from "../art/Building";
import { ControlsContext, Spot } from "../play/controls";
import { readMove } from "../play/notation";
import { numberOf } from "../play/pending";
import { type Edition, type SheetView, signed } from "../shapes";
import type { CityProps } from "./City";
import { LEAST_TARGET, LOT, LOTS, lotAt, rowOf } from "./geometry";
import { printedOn } from "./Printed";

export const BOX = { x: (LOT.width - LEAST_TARGET) / 2, y: -1, width: LEAST_TARGET, height: LOT.height + 2, rx: 8 };

/** With more lots on offer than this, only those that gain more than the rest show their tag unasked. */
const FEW = 8;

export function Lots({ edition, sheet, board, details, latest }: CityProps) {
  const controls = useContext(ControlsContext);
  const gains = LOTS.flatMap((lot) => {
    const offer = controls?.offers.get(`lot-${lot}`);
    return offer ? [offer.gain ?? 0] : [];
  });
  const touched = latest?.flatMap((move) => ("lot" in move ? [move.lot] : []));
  const plainGain = gains.length > FEW ? Math.min(...gains) : undefined;
  return (
    <g class={gains.length > 0 ? "lots choosing" : "lots"}>
      {LOTS.map((lot, index) => {
        const plot = plotOf(lot, edition, sheet);
        const offer = controls?.offers.get(`lot-${lot}`);
        const move = offer?.move
          ? readMove(offer.move)
          : controls?.pointedMoves.find((each) => "lot" in each && each.lot === lot);
        const ghost = move && plot.number === null ? numberOf(move, board) : undefined;
        return (
          <g key={lot} data-rules={topicOf(plot)} transform={`translate(${lotAt(lot)})`}>
            <Spot name={`lot-${lot}`} label={labelOf(lot, plot)} box={BOX} class="lot">
              <Building plot={plot} variety={index * 3 + rowOf(lot)} />
              {touched?.includes(lot) && <rect class="latest" {...BOX} />}
            </Spot>
            {move && (
              <g class="preview" data-plain={offer?.gain === plainGain}>
                <text class="ghost" x="27" y="70">
                  {ghost}
                </text>
                {ghost !== undefined && details?.openings[lot]?.golf === "kills" && <Badge name="cross" x={7} y={2} />}
                {!!offer?.gain && <Gain points={offer.gain} x={27} y={LOT.height + 10} />}
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** What a choice does to the score, as a tag centred on a point. */
function Gain({ points, x, y }: { points: number; x: number; y: number }) {
  return (
    <g class={points < 0 ? "gain loss" : "gain"} transform={`translate(${x} ${y})`}>
      <rect x="-24" y="-12" width="48" height="24" rx="12" />
      <text y="7">{signed(points)}</text>
    </g>
  );
}

function plotOf(lot: string, { city }: Edition, sheet: SheetView): Plot {
  return {
    number: sheet.numbers[LOTS.indexOf(lot)],
    ...printedOn(lot, city),
    unbuilt: sheet.unbuilt.includes(lot),
    staged: sheet.staged.includes(lot),
    served: sheet.served.includes(lot),
    copy: sheet.copies.includes(lot),
  };
}

const topicOf = (plot: Plot) => (plot.unbuilt ? "crane" : plot.casino ? "limo" : plot.star ? "show" : "write");

export function labelOf(lot: string, plot: Plot): string {
  const empty = plot.unbuilt ? "unbuilt" : plot.crane ? "owing" : "empty";
  const features = [
    plot.copy && "copy",
    plot.star && (plot.staged ? "staged" : "star"),
    plot.casino,
    plot.served && "served",
  ];
  const words = [plot.number === null ? empty : "number", ...features]
    .filter((word) => typeof word === "string")
    .map((word) => t(`vegas.lot.${word}`, { number: plot.number }));
  return t("vegas.ui.lot", { lot, features: listOf(words) });
}
