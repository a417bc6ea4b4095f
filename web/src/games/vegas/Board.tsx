import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Opened, Overlays } from "./Overlays";
import { Party } from "./party/Party";
import { ControlsContext, useControls } from "./play/controls";
import { latestTurns } from "./play/latest";
import { readMove } from "./play/notation";
import { Prompt } from "./play/Prompt";
import { withMove } from "./play/pending";
import { useAttention } from "./play/useAttention";
import { type Layout, Seated } from "./Seated";
import type { Props } from "./shapes";
import { publicSheets, type Sheet } from "./sheet";
import { type Size, useSize } from "./useSize";
import "./board.css";

/** A seat's own board, or the party's screen for a viewer who has no seat. */
export function Board(props: Props) {
  const { view } = props;
  const { board, seat } = view;
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const controls = useControls(props);
  useAttention(root, controls, board.round);

  // What a player was looking at while they waited gives way to their new turn.
  const [opened, open] = useState<Opened>(null);
  useLayoutEffect(() => void (view.legal_moves.length > 0 && open(null)), [board.round]);

  const turns = useMemo(() => latestTurns(view), [view.log.length, board.round]);
  const sheets = publicSheets(props, turns);
  const own = ownSheet(props) ?? (view.players === 1 ? sheets[0] : undefined);
  const layout = size && layoutOf(size);
  return (
    <div ref={root} class="vegas vegas-art" data-phase={board.phase} data-layout={layout}>
      <Prompt props={props} controls={controls} />
      <ControlsContext.Provider value={controls}>
        {layout &&
          (own ? <Seated {...{ props, layout, own, sheets, open }} /> : <Party {...{ props, sheets, open }} />)}
        <Overlays {...{ props, controls, opened, open, sheets }} own={seat === null ? undefined : own} />
      </ControlsContext.Provider>
    </div>
  );
}

function layoutOf({ width, height }: Size): Layout {
  if (width >= 1100 && height >= 500) return "wide";
  if (width >= 760 && height >= 500 && width > height) return "medium";
  return width > 1.1 * height ? "side" : "upright";
}

/** The viewer's sheet as it stands, with the moves that are still pending drawn on it. */
function ownSheet(position: Props): Sheet | undefined {
  const { board, seat } = position.view;
  const { standing } = position.guide.details;
  if (seat === null || !board.sheet || !standing) return undefined;
  const sheet = position.pending.map(readMove).reduce((drawn, move) => withMove(drawn, move, board), board.sheet);
  return {
    position,
    seat,
    name: position.names[seat] ?? "",
    sheet,
    standing,
    latest: board.turn?.moves.map(readMove) ?? [],
  };
}
