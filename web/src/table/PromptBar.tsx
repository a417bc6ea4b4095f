import type { ComponentChildren } from "preact";

interface Props {
  /** Replaces the engine's prompt during a choice that only the board knows of, such as where a chosen card goes. */
  text?: string | null;
  /** Drops that choice. While it is given, the bar's "Take back" and the Escape key call it. */
  onCancel?: (() => void) | null;
  /** Buttons for the moves that have no place on the board. */
  children?: ComponentChildren;
}

/** The one line that names the current choice, with the confirmation and the take-back. */
export function PromptBar({ text, children }: Props) {
  return (
    <div class="prompt-bar row">
      <p>{text}</p>
      {children}
    </div>
  );
}
