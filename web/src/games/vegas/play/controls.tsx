import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../../../locales";
import { Target } from "../../../table/Target";
import type { Props } from "../shapes";
import { describe } from "./describe";
import { type Move, readMove, targetsOf } from "./notation";
import { type Draft, draftedTargets, type Offers, offersFor } from "./offers";
import { whyNot } from "./reasons";

/** What the board's targets can do now. */
export interface Controls {
  draft: Draft;
  offers: Offers;
  selected: Set<string>;
  pointed: Set<string>;
  pointedMoves: Move[];
  pendingMoves: Move[];
  /** `about` is what a target says of itself when it has no part in the choice at hand. */
  pick(name: string, about: string): void;
  cancel(): void;
  describe(move: string): string;
  openRules(topic: string): void;
}

export const ControlsContext = createContext<Controls | null>(null);

export function useControls(props: Props): Controls {
  const { view, pending, highlight } = props;
  const { round, turn } = view.board;
  const moment = [view.seat, round, turn?.moves].join();
  const [stored, store] = useState<{ moment: string; draft: Draft }>({ moment, draft: {} });
  if (stored.moment !== moment) store({ moment, draft: {} });
  const draft = stored.moment === moment ? stored.draft : {};
  const offers = offersFor(props, draft);
  const pendingMoves = pending.map(readMove);
  const pointedMoves = highlight.map(readMove);

  const redraft = (next: Draft) => {
    if (pending.length > 0) props.takeBack();
    store({ moment, draft: next });
  };
  return {
    draft,
    offers,
    pendingMoves,
    pointedMoves,
    selected: new Set([...draftedTargets(draft), ...pendingMoves.flatMap(targetsOf)]),
    pointed: new Set(pointedMoves.flatMap(targetsOf)),
    pick(name, about) {
      const offer = offers.get(name);
      if (offer?.move) props.play(offer.move);
      else if (offer?.draft) redraft(offer.draft);
      else props.explain(whyNot(name, about, props, draft) ?? { text: about });
    },
    cancel: () => redraft({}),
    describe: (move) => describe(move, props),
    openRules: props.openRules,
  };
}

/** The controls for a sheet that is not the player's own: its targets only tell what they are. */
export function lookingOnly(controls: Controls, explain: Props["explain"]): Controls {
  return {
    ...controls,
    offers: new Map(),
    selected: new Set(),
    pointed: new Set(),
    pointedMoves: [],
    pendingMoves: [],
    pick: (_, about) => explain({ text: about }),
  };
}

interface SpotProps extends Pick<ComponentProps<typeof Target>, "as" | "box" | "class" | "transform"> {
  name: string;
  label: string;
  /** What it says when tapped with no choice at hand, if that is more than its label. */
  about?: string;
  children?: ComponentChildren;
}

/** A target that takes its state from the controls. With none, as in a picture, it is only drawn. */
export function Spot({ name, label, about = label, children, ...shape }: SpotProps) {
  const controls = useContext(ControlsContext);
  if (!controls) {
    const Element = (shape.as ?? "g") as "g";
    return (
      <Element class={shape.class} transform={shape.transform}>
        {children}
      </Element>
    );
  }
  const offer = controls.offers.get(name);
  const action = offer?.move && controls.describe(offer.move);
  const spoken = action ? t("vegas.ui.offer", { label, action }) : label;
  const selected = controls.selected.has(name);
  return (
    <Target
      {...shape}
      name={name}
      label={shape.box && spoken}
      legal={offer !== undefined}
      selected={selected || undefined}
      highlighted={controls.pointed.has(name) && !selected}
      onPick={() => controls.pick(name, about)}
    >
      {shape.box ? <title>{action ?? about}</title> : <span class="visually-hidden">{spoken}</span>}
      {children}
    </Target>
  );
}
