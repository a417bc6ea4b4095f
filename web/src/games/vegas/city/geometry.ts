/** Where things stand in the city's SVG. At 288 px wide, the least that it gets, 64 units are 24 px. */

export const STREETS = ["A", "B", "C", "D"];
export const AVENUES = Array.from({ length: 11 }, (_, index) => index + 1);
export const LOTS = STREETS.flatMap((street) => AVENUES.map((avenue) => `${street}${avenue}`));

const MARGIN = { west: 24, east: 14 };
export const BLOCK = { width: 66, height: 108 };
export const LOT = { width: 54, height: 86 };
export const HORIZON = 76;
export const FAIRWAY = 34;
export const FIRST_STREET = HORIZON + FAIRWAY;
export const WIDTH = MARGIN.west + AVENUES.length * BLOCK.width + MARGIN.east;
export const HEIGHT = FIRST_STREET + STREETS.length * BLOCK.height + 4;
export const LEAST_TARGET = 64;

export type Point = [x: number, y: number];

const STEPS: Record<string, Point> = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };

export const rowOf = (name: string) => STREETS.indexOf(name.charAt(0));
export const columnOf = (name: string) => Number(name.slice(1));
export const avenueX = (avenue: number) => MARGIN.west + (avenue - 0.5) * BLOCK.width;

/** A lot's north-west corner. */
export const lotAt = (lot: string): Point => [
  avenueX(columnOf(lot)) - LOT.width / 2,
  FIRST_STREET + rowOf(lot) * BLOCK.height,
];

export const junctionAt = (junction: string): Point => [
  MARGIN.west + columnOf(junction) * BLOCK.width,
  FIRST_STREET + rowOf(junction) * BLOCK.height + (LOT.height + BLOCK.height) / 2,
];

/** The junctions that directions such as `en` lead through, after the one they start from. */
export function follow(start: string, directions: string): string[] {
  let [column, row] = [columnOf(start), rowOf(start)];
  return [...directions].map((direction) => {
    const [east, south] = STEPS[direction] ?? [0, 0];
    column += east;
    row += south;
    return `${STREETS[row]}${column}`;
  });
}

export const pathThrough = (junctions: string[]) => `M${junctions.map(junctionAt).join("L")}`;

export function lengthOf(junctions: string[]): number {
  const points = junctions.map(junctionAt);
  return points.reduce((sum, [x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, y];
    return sum + Math.hypot(x - fromX, y - fromY);
  }, 0);
}
