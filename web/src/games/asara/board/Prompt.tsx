import { say, t } from "../../../locales";
import { PromptBar } from "../../../table/PromptBar";
import { describe } from "../words";
import { PAIR, partsOf, valuesOf } from "./parts";
import { type Scene, useScene } from "./scene";

/** The line that names the current choice, with the two buttons that have no place on the board. */
export function Prompt() {
  const scene = useScene();
  const { view, picks, candidates, highlight, pick, cancel, commit } = scene;
  const pairs = candidates.filter((move) => partsOf(move).includes(PAIR));
  const mayPair =
    valuesOf(
      picks.map(({ part }) => part),
      "area",
    ).length > 0 &&
    pairs.length > 0 &&
    pairs.length < candidates.length;
  return (
    <PromptBar text={nextStep(scene, pairs.length === candidates.length)} onCancel={picks.length > 0 ? cancel : null}>
      {mayPair && (
        <button type="button" class="button" data-target={PAIR} onClick={() => pick({ part: PAIR })}>
          {t("asara.play_pair")}
        </button>
      )}
      {view.legal_moves.includes("done") && (
        <button
          type="button"
          class="button primary"
          data-target="done"
          data-highlighted={highlight[0] === "done" || undefined}
          title={describe("done", scene)}
          onClick={() => commit("done")}
        >
          {t("asara.finish")}
        </button>
      )}
    </PromptBar>
  );
}

/** What is still to be chosen, once part of a move has been. */
function nextStep({ picks, candidates, guide, names }: Scene, onlyPairs: boolean): string | null {
  const parts = picks.map(({ part }) => part);
  const [[area], [colour], [tile], [tower]] = [
    valuesOf(parts, "area"),
    valuesOf(parts, "card"),
    valuesOf(parts, "tile"),
    valuesOf(parts, "tower"),
  ];
  if (area && onlyPairs) {
    const { refusals = {} } = guide.details.areas[area] ?? {};
    const reason = refusals[colour ?? ""];
    return reason
      ? t("asara.step.second_because", { reason: say(reason, names) })
      : t(colour ? "asara.step.second" : "asara.step.pair", { area });
  }
  if (area) return t("asara.step.card", { area });
  if (colour) return t("asara.step.area", { colour });
  if (tile)
    return t(guide.details.choices[candidates[0] ?? ""]?.kind === "start" ? "asara.step.partner" : "asara.step.tower", {
      tile,
    });
  return tower ? t("asara.step.tile") : null;
}
