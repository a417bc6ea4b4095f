/** Ways to lay out many pieces in little room. */

import type { ComponentChildren } from "preact";
import { Targets } from "../../../table/Target";
import { Tile } from "../art/Tile";

interface Props {
  label: string;
  /** How many pieces it holds. */
  count: number;
  children: ComponentChildren;
}

/** A group of targets in one, two or three rows, whichever makes them largest. */
export function Shelf({ label, count, children }: Props) {
  const across = (rows: number) => Math.max(1, Math.ceil(count / rows));
  return (
    <div class="asara-shelf" style={{ "--in-one": across(1), "--in-two": across(2), "--in-three": across(3) }}>
      <Targets as="div" label={label}>
        {children}
      </Targets>
    </div>
  );
}

/** Equal tiles, drawn once with their number. */
export function Stack({ tile, count }: { tile: string; count: number }) {
  return (
    <>
      <Tile tile={tile} />
      {count > 1 && <b class="asara-copies">×{count}</b>}
    </>
  );
}
