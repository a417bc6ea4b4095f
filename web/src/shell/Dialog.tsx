import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "./Icon";
import "./dialog.css";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  kind?: "sheet";
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape and a tap outside close it. */
export function Dialog({ title, onClose, wide, kind, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it goes gives the focus back to where it came from.
    return () => element?.close();
  }, []);
  // The event also comes after that closing, when `onClose` may already mean another dialog.
  const onClosed = () => dialog.current && onClose();
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind ?? ""} ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      onClose={onClosed}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet" aria-label={t("close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
