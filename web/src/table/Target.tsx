/** What a player can point at on a board, by mouse, touch or keyboard. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./target.css";

type Tag = "g" | "div";
type Box = { x: number; y: number; width: number; height: number; rx?: number };

interface TargetProps {
  /** What a screen reader says. It must hold all the text that shows inside. Left out, that text is the name. */
  label?: string;
  /** Whether it can be chosen now. One that cannot is still picked, so that it can say why. */
  legal: boolean;
  onPick(): void;
  /** The target's outline in SVG units: it takes the taps and shows the state. Keep it 24 px or more on a phone. */
  box?: Box;
  selected?: boolean;
  /** Whether a lesson, a hint or the coach points at it. */
  highlighted?: boolean;
  /** A stable name for tests and lessons: `[data-target="…"]`. */
  name?: string;
  /** `g` inside an SVG, which is the default, and `div` outside one. */
  as?: Tag;
  class?: string;
  transform?: string;
  style?: JSX.CSSProperties;
  children?: ComponentChildren;
}

export function Target({ label, legal, onPick, box, selected, highlighted, name, as, children, ...rest }: TargetProps) {
  const Element = (as ?? "g") as "div";
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onPick();
  };
  // Only `click` picks: a browser sends none after a touch that scrolled.
  return (
    <Element
      {...rest}
      class={`target ${rest.class ?? ""}`}
      role="button"
      aria-label={label}
      aria-pressed={selected}
      data-target={name}
      data-legal={legal}
      data-highlighted={highlighted || undefined}
      onClick={onPick}
      onKeyDown={onKeyDown}
    >
      {children}
      {box && <rect class="target-ring" rx={6} {...box} />}
    </Element>
  );
}

interface GroupProps {
  label: string;
  as?: Tag;
  class?: string;
  transform?: string;
  children?: ComponentChildren;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Every `Target` stands in one of these. It is one stop for Tab, at a legal target, and the arrows move within it. */
export function Targets({ label, as, children, ...rest }: GroupProps) {
  const Element = (as ?? "g") as "div";
  const group = useRef<HTMLDivElement>(null);
  const members = () => [...(group.current?.querySelectorAll<HTMLElement>(".target") ?? [])];

  const placeTabStop = () => {
    const all = members();
    const stop = all.find((each) => each === document.activeElement) ?? all.find(isLegal) ?? all[0];
    for (const each of all) each.setAttribute("tabindex", each === stop ? "0" : "-1");
  };
  useLayoutEffect(placeTabStop);

  const onKeyDown = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const all = members();
    const from = event.target as HTMLElement;
    // Where nothing lies that way, the order of the document makes sure that every target can be reached.
    (nearest(from, all, direction) ?? all[all.indexOf(from) + direction[0] + direction[1]])?.focus();
    placeTabStop();
  };

  return (
    <Element {...rest} ref={group} role="group" aria-label={label} onKeyDown={onKeyDown}>
      {children}
    </Element>
  );
}

const isLegal = (target: HTMLElement) => target.dataset.legal === "true";

function centre(element: Element): [number, number] {
  const { x, y, width, height } = (element.querySelector(".target-ring") ?? element).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The closest target in a direction, preferring those straight ahead. */
function nearest(from: Element, all: HTMLElement[], [dx, dy]: [number, number]): HTMLElement | undefined {
  const [fromX, fromY] = centre(from);
  const ahead = all.flatMap((target) => {
    const [x, y] = centre(target);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const across = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return along > 1 && across <= 2 * along ? [{ target, cost: along + 2 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.target;
}
