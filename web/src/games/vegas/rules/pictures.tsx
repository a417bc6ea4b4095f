/** The rules' pictures, made of the board's own pieces. */

import type { ComponentChildren, ComponentType } from "preact";
import { t } from "../../../locales";
import { Building, type Plot } from "../art/Building";
import { Token } from "../art/Glyph";
import { Hole, type HoleState } from "../art/Hole";
import { Hotel } from "../art/Hotel";
import { Airport, Limousine } from "../art/Limousine";
import { BLOCK } from "../city/geometry";
import { PrintedCity } from "../city/Printed";
import { ScoreColumn, ShowColumn } from "../panels/Columns";
import { PairFace } from "../panels/Pairs";
import { signOf } from "../panels/Projects";
import { RibbonBoxes } from "../panels/RibbonTrack";
import type { Column, Edition, PairView } from "../shapes";

const COURSE: HoleState[] = ["lost", "lost", "circled", "circled", "next"];

/** Two numbers of the edition's deck, for the picture of a round and its caption. */
export function sampleNumbers({ cards }: Edition) {
  const numbers = Object.values(cards)
    .flat()
    .sort((a, b) => a - b);
  const numberAt = (share: number) => numbers[Math.floor(share * numbers.length)] ?? 0;
  return { middling: numberAt(0.4), high: numberAt(0.85) };
}

function pairsOf(edition: Edition): PairView[] {
  const { middling, high } = sampleNumbers(edition);
  return [
    { number: middling, effect: "crane", next_effect: "show" },
    { number: high, effect: "limo", next_effect: "ribbon" },
  ];
}

type Lot = Plot | number | null;

/** A few lots and their road. The first lot's centre is at x = 57, and the road at y = 99. */
function Street({ lots, headroom = 8, children }: { lots: Lot[]; headroom?: number; children?: ComponentChildren }) {
  const width = lots.length * BLOCK.width + 48;
  return (
    <svg class="scene" viewBox={`0 ${-headroom} ${width} ${headroom + 120}`} aria-hidden="true">
      <path class="asphalt" d={`M0 99H${width}`} />
      <path class="lane" d={`M0 99H${width}`} />
      {lots.map((lot, index) => (
        <g key={index} transform={`translate(${30 + index * BLOCK.width})`}>
          <Building plot={typeof lot === "object" && lot ? lot : { number: lot }} variety={index} />
        </g>
      ))}
      {children}
    </svg>
  );
}

const Columns = ({ edition, names }: { edition: Edition; names: Column[] }) => (
  <div class="line-columns">
    {names.map((name) => (
      <ScoreColumn key={name} name={name} edition={edition} />
    ))}
  </div>
);

export const PICTURES: Record<string, ComponentType<{ edition: Edition }>> = {
  goal: ({ edition }) => <PrintedCity city={edition.city} label={t("vegas.ui.city")} />,
  round: ({ edition }) => (
    <div class="pair-row" aria-hidden="true">
      {pairsOf(edition).map((pair) => (
        <div key={pair.effect} class="pair">
          <PairFace pair={pair} />
        </div>
      ))}
    </div>
  ),
  write: () => <Street lots={[2, null, 7, 8, 13]} />,
  crane: () => <Street lots={[3, { crane: true, unbuilt: true }, { crane: true }, { crane: true, number: 9 }, 11]} />,
  show: ({ edition }) => (
    <>
      <Street lots={[{ star: true }, 4, { star: true, staged: true, number: 6 }, 7, { star: true, number: 10 }]} />
      <ShowColumn name="left" edition={edition} />
      <ShowColumn name="right" edition={edition} />
    </>
  ),
  ribbon: ({ edition: { ribbons }, edition }) => (
    <>
      <RibbonBoxes
        ribbons={ribbons}
        sheet={{ ribbons: (ribbons.bonus_costs[0] ?? 0) + 3, spent: ribbons.bonus_costs[0] ?? 0 }}
      />
      <Columns edition={edition} names={["ribbons"]} />
    </>
  ),
  limo: ({ edition }) => (
    <>
      <Street lots={[{ casino: "money" }, { casino: "vip", number: 5, served: true }, 6, { casino: "fountain" }, null]}>
        <path class="route glow" d="M24 99h132" />
        <path class="route" d="M24 99h132" />
        <g transform="translate(156 99)">
          <Limousine />
        </g>
        <g transform="translate(24 99)">
          <Airport />
        </g>
      </Street>
      <Columns edition={edition} names={["vip", "fountain", "stranded"]} />
    </>
  ),
  improve: ({ edition }) => <Columns edition={edition} names={Object.keys(edition.columns) as Column[]} />,
  bonuses: () => <Street lots={[0, 4, 6, { number: 6, copy: true }, 17]} />,
  golf: ({ edition }) => (
    <>
      <Street lots={[2, null, 6, 7, null]} headroom={50}>
        {COURSE.map((state, index) => (
          <g key={index} transform={`translate(${57 + index * BLOCK.width} -22)`}>
            <Hole par={edition.city.pars[index] ?? 0} state={state} />
          </g>
        ))}
      </Street>
      <Columns edition={edition} names={["par3", "par4", "par5"]} />
    </>
  ),
  hotels: ({ edition }) => (
    <>
      <svg class="scene" viewBox="-57 -90 378 100" aria-hidden="true">
        {(["large", "large", "small", "small", "large"] as const).map((size, index) => (
          <g key={index} transform={`translate(${index * BLOCK.width})`}>
            <Hotel size={size} built={index % 2 === 0} variety={index} />
          </g>
        ))}
      </svg>
      <Columns edition={edition} names={["large", "small"]} />
    </>
  ),
  streaks: ({ edition }) => (
    <>
      <Street lots={[3, 5, null, 7, 8]} />
      <Columns edition={edition} names={["streak"]} />
    </>
  ),
  debt: () => <Street lots={[{ casino: "money" }, 4, { number: 4, copy: true }, { crane: true }, null]} />,
};

export function ProjectList({ edition, inPlay }: { edition: Edition; inPlay: string[] }) {
  const projects = Object.entries(edition.projects).sort(([, a], [, b]) => a.pile - b.pile);
  return (
    <ul class="plain-list project-list">
      {projects.map(([name, { first, later }]) => (
        <li key={name} class="project">
          <Token name={signOf(name)} />
          <b class="project-name">
            {t(`vegas.project.${name}`)}{" "}
            {inPlay.includes(name) && <span class="badge accent">{t("vegas.rules.in_play")}</span>}
          </b>
          <span class="prize">
            <b>{first}</b>
            <small>{later}</small>
          </span>
          <span class="condition">{t(`vegas.condition.${name}`)}</span>
        </li>
      ))}
    </ul>
  );
}
