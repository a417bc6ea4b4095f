import { t } from "../../../locales";
import { PromptBar } from "../../../table/PromptBar";
import { EFFECTS, type Props } from "../shapes";
import type { Controls } from "./controls";
import { draftedTargets } from "./offers";
import { effectAtHand } from "./reasons";

/** The line that names the choice at hand, with the moves that are a button. Skip asks first, like any effect. */
export function Prompt({ props, controls }: { props: Props; controls: Controls }) {
  const { draft, offers, pointed } = controls;
  const usable = props.guide.details.choices.some(({ kind, swap }) => !swap && EFFECTS.some((each) => each === kind));
  const button = (name: string, key: string, primary: boolean) => {
    const move = offers.get(name)?.move;
    return (
      move && (
        <button
          type="button"
          class={primary ? "button primary" : "button"}
          data-move={name}
          data-highlighted={pointed.has(name) || undefined}
          title={controls.describe(move)}
          onClick={() => (primary ? props.commit(move) : props.play(move))}
        >
          {t(`vegas.button.${key}`)}
        </button>
      )
    );
  };
  return (
    <PromptBar
      text={offers.size > 0 ? promptText(props, controls, usable) : null}
      onCancel={draftedTargets(draft).length > 0 ? controls.cancel : null}
    >
      {button("ribbon", "ribbon", true)}
      {button("refuse", "refuse", true)}
      {button("done", usable ? "skip" : "done", !usable)}
    </PromptBar>
  );
}

/** Null leaves the line to the engine. */
function promptText(props: Props, { draft }: Controls, usable: boolean): string | null {
  const { pairs } = props.view.board;
  const cost = props.guide.details.bonus_cost;
  const pair = pairs[(draft.pair ?? 0) - 1];
  const effect = effectAtHand(props, draft);
  if (pair) {
    const number = pair.number + (draft.adjustment ?? 0);
    return t(draft.adjustment ? "vegas.ask.adjusted" : "vegas.ask.lot", { number, cost });
  }
  if (draft.adjustment) return t("vegas.ask.pair");
  if (draft.copying) return t(draft.source ? "vegas.ask.copy" : "vegas.ask.source", { source: draft.source, cost });
  if (!effect) return null;
  return t(usable || draft.swap ? `vegas.ask.${effect}` : `vegas.unusable_${effect}`);
}
