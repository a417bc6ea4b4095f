/** Straightens a photo that was taken at a slant, from where four of its points belong. */

import type { Point } from "../city/geometry";

/** Four points, clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

/** The perspective transform that takes the unit square to the corners. */
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): DOMMatrix {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const across = [x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g];
  const down = [x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h];
  return new DOMMatrix([...across, ...down, 0, 0, 1, 0, x0, y0, 0, 1]);
}

/** The CSS transform that takes each of four points to its partner. Points on one line have none. */
export function transformOf(from: Corners, to: Corners): string {
  const matrix = fromSquare(to).multiply(fromSquare(from).inverse());
  return matrix.toFloat64Array().every(Number.isFinite) ? String(matrix) : "none";
}
