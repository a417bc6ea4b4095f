import { Desert } from "./art/Desert";
import { Masonry, plainSections } from "./art/Tower";
import type { TowerColour } from "./shapes";

const SKYLINE: [colour: TowerColour, height: number, lit: number][] = [
  ["brown", 3, 0],
  ["green", 5, 1],
  ["white", 6, 2],
  ["red", 4, 1],
  ["black", 5, 2],
];

const gilded = (height: number, lit: number) =>
  plainSections(height, lit).map((section, floor) => ({ ...section, gold: floor === height - 1 }));

export default function Cover() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <foreignObject width={320} height={180}>
        <Desert progress={0.1} />
      </foreignObject>
      {SKYLINE.map(([colour, height, lit], index) => (
        <g key={colour} transform={`translate(${44 + 48 * index} 168)`}>
          <Masonry colour={colour} sections={gilded(height, lit)} />
        </g>
      ))}
    </svg>
  );
}
