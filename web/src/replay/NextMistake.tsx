import { t } from "../locales";
import { useReplay } from "./context";
import { decisionOf } from "./decisions";
import { hasBetter } from "./words";

/** Goes to the chosen player's next turn that was not good, and after the last one to the first. */
export function NextMistake() {
  const { reel, review, focus, names } = useReplay();
  const { at, mode } = reel.value;
  const places = (review?.moves ?? []).flatMap((turn, index) =>
    turn.seat === focus && hasBetter(turn) ? (decisionOf(reel.outline, review, index)?.at ?? []) : [],
  );
  const next = places.find((place) => place > at) ?? places[0];
  if (next === undefined) return null;
  return (
    <button
      type="button"
      class="button small"
      data-action="next-mistake"
      title={names[focus]}
      onClick={() => reel.visit(next, focus, mode)}
    >
      {t("replay.next_mistake")}
    </button>
  );
}
