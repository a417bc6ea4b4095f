import { type ComponentChildren, createContext } from "preact";
import { createPortal } from "preact/compat";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { PromptSlot } from "./Stage";
import { type Controls, GRACE } from "./useControls";
import { useFitted } from "./useFitted";
import "./prompt-bar.css";

const NOTE_LASTS = 8000;

interface Prompt {
  /** The engine's prompt, while the viewer has a choice. */
  prompt?: string | null;
  status?: ComponentChildren;
  /** The move that awaits confirmation, in words. */
  question?: string | null;
  controls?: Controls;
  instruction?: ComponentChildren;
  scripted?: boolean;
  takesMoves?: boolean;
  extras?: ComponentChildren;
  buttons?: ComponentChildren;
}

export const PromptContext = createContext<Prompt>({});

interface Props {
  /** Replaces the engine's prompt during a choice that only the board knows of, such as where a chosen card goes. */
  text?: string | null;
  /** Drops that choice. While it is given, the bar's "Take back" and the Escape key call it. */
  onCancel?: (() => void) | null;
  /**
   * Buttons for the moves that have no place on the board. One may be `primary`: it takes the slot of "Confirm", and
   * ends the turn by `commit`. One other has the slot beside it, and asks like any target, by `play`.
   */
  children?: ComponentChildren;
}

/** The one line that names the current choice, with the confirmation and the take-back. */
export function PromptBar({ text, onCancel, children }: Props) {
  const { prompt, status, question, controls, instruction, scripted, takesMoves, extras, buttons } =
    useContext(PromptContext);
  const slot = useContext(PromptSlot);
  const takeBack = controls?.canTakeBack ? controls.takeBack : null;
  const cancel = question ? takeBack : onCancel;
  const back = cancel ?? takeBack;

  useLayoutEffect(() => {
    if (!cancel) return;
    const onKeyDown = ({ key }: KeyboardEvent) => key === "Escape" && !document.querySelector(":modal") && cancel();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [cancel]);

  const words = useFitted();
  // The focus has nowhere to be when a board arrives, or when the button that had it goes.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) words.current?.focus();
  }, [question, prompt, scripted]);

  const bar = (
    <div
      class="prompt-bar"
      data-mood={question ? "asking" : prompt ? "acting" : "waiting"}
      data-playable={takesMoves}
      data-scripted={scripted}
    >
      <div class="prompt-words">
        <p ref={words} class="prompt-text" role="status" tabIndex={-1}>
          {question ?? (instruction || (text ?? prompt ?? status))}
        </p>
        <div class="prompt-extras">{extras}</div>
      </div>
      <div class="prompt-actions">
        {takesMoves && (
          <button
            type="button"
            class="button take-back"
            data-action={back ? "take-back" : undefined}
            aria-disabled={!back}
            tabIndex={back ? 0 : -1}
            onClick={() => back?.()}
          >
            <Icon name="back" />
            <span>{t("turn.take_back")}</span>
          </button>
        )}
        <div class="prompt-moves">{!question && children}</div>
        {!question && buttons}
        {question && controls && <Confirm key={controls.asking} {...controls} />}
      </div>
      <div role="alert">{controls?.note && <Note text={controls.note} onDismiss={controls.dismissNote} />}</div>
    </div>
  );
  return slot && createPortal(bar, slot);
}

function Confirm({ confirm, counting }: Controls) {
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
      data-counting={counting}
      style={{ "--grace": `${GRACE}ms` }}
      onClick={confirm}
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
