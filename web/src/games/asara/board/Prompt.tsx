import { say, t } from "../../../locales";
import { PromptBar } from "../../../table/PromptBar";
import { describe } from "../words";
import { awaitsTower } from "./choosing";
import { isPair, PAIR } from "./parts";
import { type Scene, useScene } from "./scene";

/** The line that names the current choice, with the two buttons that have no place on the board. */
export function Prompt() {
  const scene = useScene();
  const { view, picks, picked, candidates, highlight, pick, cancel, commit } = scene;
  const mayPair = picked("area").length > 0 && candidates.some(isPair) && !candidates.every(isPair);
  return (
    <PromptBar text={nextStep(scene)} onCancel={picks.length > 0 ? cancel : null}>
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
function nextStep(scene: Scene): string | null {
  const { picked, candidates } = scene;
  const [area] = picked("area");
  const [colour, second] = picked("card");
  const [tile] = picked("tile");
  if (area) return candidates.every(isPair) ? pairStep(area, colour, scene) : t("asara.step.card", { area });
  if (second) return t("asara.step.area_or_pair", { colour: second });
  if (colour) return t("asara.step.area", { colour });
  if (tile) return t(awaitsTower(scene) ? "asara.step.tower" : "asara.step.partner", { tile });
  return picked("tower").length > 0 ? t("asara.step.tile") : null;
}

function pairStep(area: string, first: string | undefined, { guide, names }: Scene): string {
  if (!first) return t("asara.step.pair", { area });
  const reason = guide.details.areas[area]?.refusals[first];
  return reason ? t("asara.step.second_because", { reason: say(reason, names) }) : t("asara.step.second", { area });
}
