/** One tower where it stands, with its height at its foot and a crown if it leads its colour. */

import type { AsaraSection, AsaraTower } from "../../../api.gen";
import { t } from "../../../locales";
import { Token } from "../art/Token";
import { heightOf, Tower } from "../art/Tower";
import { readTile, sectionsOf, type TowerColour } from "../shapes";
import { sentences, towerName } from "../words";
import type { Scene } from "./scene";

export interface Lot extends AsaraTower {
  number: number;
  /** Whether no tower of its colour ranks above it. */
  leads: boolean;
  /** Whether it shows a step of building that is on its way. */
  sketched: boolean;
}

export function lotsOf(seat: number, { view, guide, coming }: Scene): Lot[] {
  const towers = [...(view.board.players[seat]?.towers ?? [])];
  const steps = seat === view.seat ? coming : [];
  for (const { tower, tiles } of steps) {
    if (!tower) continue;
    const before = towers[tower - 1] ?? { colour: readTile(tiles[0] ?? "").colour, ornaments: 0, lit: 0, sections: [] };
    const sections = sectionsOf(tiles).reduce(sketch, before.sections);
    towers[tower - 1] = { ...before, sections, height: sections.length };
  }
  return towers.map((tower, index) => {
    const number = index + 1;
    const entries = guide.details.contests.find(({ name }) => name === tower.colour)?.entries ?? [];
    const leads = entries.some((entry) => entry.seat === seat && entry.tower === number && entry.place === 1);
    return { ...tower, number, leads, sketched: steps.some((step) => step.tower === number) };
  });
}

function sketch(sections: AsaraSection[], added: AsaraSection): AsaraSection[] {
  if (added.lit) {
    const covered = sections.findIndex(({ kind, lit }) => kind === "window" && !lit);
    return sections.with(covered, added);
  }
  const turret = sections.findIndex(({ kind }) => kind === "turret");
  return turret < 0 ? [...sections, added] : sections.toSpliced(turret, 0, added);
}

/** In the units of the drawing. */
export const tallestOf = (lots: Lot[]) => Math.max(1, ...lots.map(({ sections }) => heightOf(sections)));

export const lotName = (lot: Lot) => sentences(towerName(lot), lot.leads && t("asara.leads", { colour: lot.colour }));

export function LotPicture({ lot }: { lot: Lot }) {
  return (
    <>
      {lot.leads && (
        <span class="asara-crown">
          <Token name="first" />
        </span>
      )}
      <span class={lot.sketched ? "asara-building sketched" : "asara-building"}>
        <Tower colour={lot.colour as TowerColour} sections={lot.sections} />
      </span>
      <b class="asara-height">{lot.height}</b>
    </>
  );
}
