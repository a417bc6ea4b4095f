import { HIDDEN, readTile, type TowerColour } from "../shapes";
import { GOLD, STONES } from "./palette";
import { SECTION_HEIGHTS, Section } from "./Section";

const ROSETTE = "M0-12l3.5 3.5h5v5L12 0 8.5 3.5v5h-5L0 12l-3.5-3.5h-5v-5L-12 0l3.5-3.5v-5h5z";

export function Tile({ tile }: { tile: string }) {
  return (
    <svg class="asara-tile" viewBox="0 0 48 52" aria-hidden="true">
      {tile === HIDDEN ? <Back /> : <Face tile={tile} />}
    </svg>
  );
}

function Face({ tile }: { tile: string }) {
  const { colour, section } = readTile(tile);
  if (section.lit) return <LitFace colour={colour} />;
  const height = SECTION_HEIGHTS[section.kind];
  const scale = section.kind === "trunk" || section.kind === "window" ? 1.2 : 1;
  const frame = section.gold ? { stroke: "#e5a812", "stroke-width": 3.5 } : { stroke: "#8c7355" };
  return (
    <>
      <rect x={1.5} y={1.5} width={45} height={49} rx={6} fill={section.gold ? "#fdeebb" : "#cde5ee"} {...frame} />
      <g transform={`translate(24 47.5) scale(${scale}) translate(-20 ${-height})`}>
        <Section colour={colour} section={section} />
      </g>
      <g transform="translate(10 10.5)">
        <Emblem colour={colour} />
      </g>
      {section.gold && (
        <path
          d={ROSETTE}
          transform="translate(39 9.5) scale(.5)"
          fill={GOLD.face}
          stroke={GOLD.edge}
          stroke-width={1.8}
        />
      )}
    </>
  );
}

/** The whole tile is wall, as the light would outshine the colour of a small one. */
function LitFace({ colour }: { colour: TowerColour }) {
  const { wall, light, dark, emblem, pattern } = STONES[colour];
  return (
    <g stroke={dark} stroke-linejoin="round">
      <rect x={1.5} y={1.5} width={45} height={49} rx={6} fill={wall} stroke-width={1.5} />
      <path {...pattern} transform="translate(-6 16) scale(1.5 1.45)" fill="none" />
      <path d={emblem} transform="translate(24 11.5) scale(1.6)" fill={light} stroke-width={0.6} />
      <path d="M15 44V32q0-6 9-10 9 4 9 10v12z" fill="#fff3a6" stroke="#b45f00" stroke-width={1.8} />
      <path d="M24 28q7 11 0 14-7-3 0-14" fill="#f58a14" stroke="none" />
    </g>
  );
}

function Back() {
  return (
    <g stroke="#f0d9a8">
      <rect x={1.5} y={1.5} width={45} height={49} rx={6} fill="#a9713f" stroke="#5f3b1c" />
      <rect x={6} y={6} width={36} height={40} rx={3} fill="none" />
      <path d={ROSETTE} transform="translate(24 26)" fill="#8a5628" />
    </g>
  );
}

export function Emblem({ colour }: { colour: TowerColour }) {
  const { emblem, wall, dark } = STONES[colour];
  return <path d={emblem} fill={wall} stroke={dark} stroke-width={0.9} stroke-linejoin="round" />;
}
