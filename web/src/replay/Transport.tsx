import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../locales";
import { Icon, type IconName } from "../shell/Icon";
import { dwell } from "../shell/settings";
import { useReplay } from "./context";
import { periodOf } from "./words";

const SHORTEST_DWELL = 200;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Step, scrub and autoplay. */
export function Transport() {
  const { reel, shown } = useReplay();
  const { at, playing } = reel.value;
  const stops = reel.stops();
  const [index, last] = [stops.indexOf(at), stops.length - 1];
  const latest = reel.outline.turns.findLastIndex(({ parts }) => (parts[0]?.[0] ?? 0) <= at);
  const period = periodOf(reel.outline, latest);

  useEffect(() => {
    if (!playing || !reel.arrived) return;
    const timer = setTimeout(() => reel.step(1, true), Math.max(dwell(), SHORTEST_DWELL));
    return () => clearTimeout(timer);
  }, [reel, playing, shown]);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const taken = event.defaultPrevented || (event.target as Element).closest("input, select, dialog");
      const by = ARROWS[event.key];
      if (by && !taken && !event.altKey && !event.metaKey && reel.value.mode !== "retry") reel.step(by);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [reel]);

  const button = (action: string, icon: IconName, onClick: () => void, by = false) => (
    <button
      type="button"
      class="button quiet"
      aria-label={t(`replay.${action}`)}
      data-action={action}
      data-repeat={by || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="transport" role="group" aria-label={t("replay.title")}>
      {button("previous", "previous", () => reel.step(-1), true)}
      {playing
        ? button("pause", "pause", () => reel.go({}))
        : button("autoplay", "play", () => reel.go({ at: index === last ? 0 : at, playing: true }))}
      {button("next", "next", () => reel.step(1), true)}
      <input
        type="range"
        aria-label={t("replay.position")}
        aria-valuetext={`${period} ${t("replay.step_of", { index, last })}`}
        max={last}
        value={index}
        onInput={(event) => reel.go({ at: stops[event.currentTarget.valueAsNumber] ?? at })}
      />
      <span class="muted" aria-hidden="true">
        {period || `${index}/${last}`}
      </span>
    </div>
  );
}
