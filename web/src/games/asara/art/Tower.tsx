import type { AsaraSection } from "../../../api.gen";
import type { TowerColour } from "../shapes";
import { SECTION_HEIGHTS, SECTION_WIDTH, Section } from "./Section";

interface Props {
  colour: TowerColour;
  /** From the ground up. */
  sections: AsaraSection[];
}

export const heightOf = (sections: AsaraSection[]) =>
  sections.reduce((sum, { kind }) => sum + SECTION_HEIGHTS[kind], 0);

/** A tower that stands on y = 0. A section keeps its key as others come, so the turret is seen to rise. */
export function Masonry({ colour, sections }: Props) {
  return (
    <>
      {sections.map((section, floor) => {
        const below = sections.slice(0, floor);
        const key = `${section.kind}-${below.filter(({ kind }) => kind === section.kind).length}`;
        return (
          <g key={key} class="asara-floor" style={{ translate: `0 ${-heightOf([...below, section])}px` }}>
            <Section colour={colour} section={section} />
          </g>
        );
      })}
    </>
  );
}

export function Tower({ colour, sections }: Props) {
  const height = heightOf(sections);
  return (
    <svg class="asara-tower" viewBox={`0 ${-height} ${SECTION_WIDTH} ${height}`} aria-hidden="true">
      <Masonry colour={colour} sections={sections} />
    </svg>
  );
}

/** The sections of a tower of which only the height and the lit windows are known. */
export function plainSections(height: number, lit = 0): AsaraSection[] {
  return Array.from({ length: height }, (_, floor) => {
    const fromTop = height - 1 - floor;
    const middle = fromTop <= lit || fromTop % 2 === 1 ? "window" : "trunk";
    const kind = floor === 0 ? "base" : fromTop === 0 ? "turret" : middle;
    return { kind, gold: false, lit: kind === "window" && fromTop <= lit };
  });
}
