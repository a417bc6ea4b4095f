import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import type { Controls } from "./useControls";

const NOTE_LASTS = 8000;

interface Prompt {
  /** The engine's prompt, while the viewer has a choice. */
  prompt?: string | null;
  status?: ComponentChildren;
  /** The move that awaits confirmation, in words. */
  question?: string | null;
  controls?: Controls;
  extras?: ComponentChildren;
  advice?: ComponentChildren;
}

export const PromptContext = createContext<Prompt>({});

interface Props {
  /** Replaces the engine's prompt during a choice that only the board knows of, such as where a chosen card goes. */
  text?: string | null;
  /** Drops that choice. While it is given, the bar's "Take back" and the Escape key call it. */
  onCancel?: (() => void) | null;
  /** Buttons for the moves that have no place on the board. */
  children?: ComponentChildren;
}

/** The one line that names the current choice, with the confirmation and the take-back. */
export function PromptBar({ text, onCancel, children }: Props) {
  const { prompt, status, question, controls, extras, advice } = useContext(PromptContext);
  const cancel = question ? controls?.canTakeBack && controls.takeBack : onCancel;
  const back = cancel || (controls?.canTakeBack && controls.takeBack);

  useLayoutEffect(() => {
    if (!cancel) return;
    const onKeyDown = ({ key }: KeyboardEvent) => key === "Escape" && !document.querySelector(":modal") && cancel();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [cancel]);

  return (
    <div class="prompt-bar" data-mood={question ? "asking" : prompt ? "acting" : "waiting"}>
      <div class="prompt-line">
        <p class="prompt-text" role="status">
          {question ?? text ?? prompt ?? status}
        </p>
        <div class="prompt-actions">
          {!question && children}
          {extras}
          {back && (
            <button type="button" class="button take-back" data-action="take-back" onClick={() => back()}>
              <Icon name="back" />
              <span>{t("turn.take_back")}</span>
            </button>
          )}
          {question && controls && <Confirm key={controls.asking} onConfirm={controls.confirm} />}
        </div>
      </div>
      {advice}
      <div role="alert">{controls?.note && <Note text={controls.note} onDismiss={controls.dismissNote} />}</div>
    </div>
  );
}

function Confirm({ onConfirm }: { onConfirm(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // It is offered unasked when a step is forced, and must not then take the keys from someone who is typing.
    if (!document.activeElement?.matches("input")) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary"
      data-action="confirm"
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={onConfirm}
    >
      <Icon name="check" />
      {t("turn.confirm")}
    </button>
  );
}

function Note({ text, onDismiss }: { text: string; onDismiss(): void }) {
  useEffect(() => {
    const timer = setTimeout(onDismiss, NOTE_LASTS);
    // On the way down, so that the tap which brings the next note does not dismiss it.
    addEventListener("pointerdown", onDismiss, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", onDismiss, true);
    };
  }, [text]);
  return <p class="prompt-note">{text}</p>;
}
