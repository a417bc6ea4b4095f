/** What all the areas share: an awning in the colour to follow, slots, and being chosen for a card. */

import type { ComponentChildren } from "preact";
import type { AsaraWorker } from "../../../api.gen";
import { t } from "../../../locales";
import { seatColour } from "../../../table/seats";
import { Card, Sign } from "../art/Card";
import { SUITS } from "../art/palette";
import { Amount } from "../art/Token";
import { type CardColour, HIDDEN, range } from "../shapes";
import { sentences } from "../words";
import { Help, Seal } from "./bits";
import { hasParts, isPair, part } from "./parts";
import { Choice, type Scene, useScene } from "./scene";

interface Props {
  name: string;
  topic: string;
  /** What a screen reader says of all that it offers. */
  offers: string;
  /** Whether the choice at hand is among the things in it. It is then no target itself. */
  open?: boolean;
  class: string;
  children: ComponentChildren;
}

export function Area({ name, topic, offers, open, class: classes, children }: Props) {
  const scene = useScene();
  const { follow } = scene.view.board.areas[name] ?? {};
  const awning = follow ? { "--awning": SUITS[follow as CardColour].field } : {};
  const pair = needsPair(name, scene);
  const label = sentences(t(`asara.area.${name}`), ...stateOf(name, scene), pair && t("asara.needs_pair"), offers);
  return (
    <div class={`asara-area ${classes}`} style={awning} data-anchor={part("area", name)} data-rules={topic}>
      {open ? (
        <div class="asara-stall open">{children}</div>
      ) : (
        <Choice piece={{ part: part("area", name) }} class="asara-stall" label={label}>
          {children}
          {follow && <Pennant colour={follow} pair={pair} />}
        </Choice>
      )}
      <Help topic={topic} />
    </div>
  );
}

/** The colour that the next card must have, and whether the viewer needs a pair for want of it. */
function Pennant({ colour, pair }: { colour: string; pair: boolean }) {
  return (
    <span class="asara-pennant" title={sentences(t("asara.follows", { colour }), pair && t("asara.needs_pair"))}>
      <Sign colour={colour} />
      {pair && <Amount of="cards">2</Amount>}
    </span>
  );
}

function needsPair(name: string, { view, picked }: Scene): boolean {
  const cards = picked("card")
    .slice(-1)
    .map((colour) => part("card", colour));
  const moves = view.legal_moves.filter((move) => hasParts(move, [part("area", name), ...cards]));
  return moves.length > 0 && moves.every(isPair);
}

function stateOf(name: string, { guide }: Scene): string[] {
  const { follow, vacant } = guide.details.areas[name] ?? {};
  return [
    follow ? t("asara.follows", { colour: follow }) : "",
    typeof vacant === "number" ? t("asara.vacant", { count: vacant }) : "",
  ];
}

type Placed = AsaraWorker & {
  pending?: boolean;
  /** Whether it is a rival's last move. */
  fresh?: boolean;
};

/** An area's workers, and after them one that is about to be placed. */
export function useWorkers(area: string): Placed[] {
  const { view, coming, lastTurns } = useScene();
  const workers = view.board.areas[area]?.workers ?? [];
  const fresh = lastTurns
    .filter((turn) => turn.area === area)
    .map(({ seat }) => workers.findLast((each) => each.seat === seat));
  const placing = coming.filter((choice) => choice.area === area);
  return [
    ...workers.map((worker) => ({ ...worker, fresh: fresh.includes(worker) })),
    ...placing.map(({ cards }) => ({
      seat: view.seat ?? 0,
      cards,
      face_down: cards.length > 1,
      plot: null,
      pending: true,
    })),
  ];
}

export function Worker({ worker, anchor }: { worker: Placed; anchor?: string }) {
  return (
    <span
      class="asara-worker"
      style={{ "--seat": seatColour(worker.seat) }}
      data-pending={worker.pending}
      data-fresh={worker.fresh}
      data-anchor={anchor}
    >
      {worker.cards.map((colour, index) => (
        <Card key={index} colour={worker.face_down ? HIDDEN : colour} small />
      ))}
      <Seal seat={worker.seat} />
    </span>
  );
}

export const latestIn = (area: string) => `worker-${area}`;

/** An area with no limit shows only its latest workers, and then one vacant slot. */
const LATEST_SHOWN = 3;

/** An area's slots. A vacant one shows its label, such as a fee, and the first vacant one may show `next`. */
export function Slots({ area, labels = [], next }: { area: string; labels?: string[]; next?: string }) {
  const limit = useScene().view.board.areas[area]?.slots;
  const workers = useWorkers(area).slice(limit ? 0 : -LATEST_SHOWN);
  const slots = limit ?? workers.length + 1;
  return (
    <span class="asara-slots">
      {range(slots).map((index) => {
        const worker = workers[index];
        return (
          <span key={index} class={index === workers.length ? "asara-slot next" : "asara-slot"}>
            {worker ? (
              <Worker worker={worker} anchor={index === workers.length - 1 ? latestIn(area) : undefined} />
            ) : (
              (index === workers.length && next) || (labels[index] ?? labels[0])
            )}
          </span>
        );
      })}
    </span>
  );
}
