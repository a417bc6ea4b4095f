/** Asking the server for something at the player's wish, and telling them if it fails. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inWords } from "../api/client";
import { t } from "../locales";
import { Complaint } from "../mistakes/Complaint";
import { Dialog } from "./Dialog";
import { Store, useStore } from "./store";

/** Why something failed whose own part of the page has no room to say so, or has gone. */
const mishap = new Store<string | null>(null);

export function Mishap() {
  const text = useStore(mishap);
  if (!text) return null;
  return (
    <Dialog title={t("error.not_done")} onClose={() => mishap.set(null)}>
      <p role="alert">{text}</p>
    </Dialog>
  );
}

/**
 * `queue` does each action after those before it. `run` is for a part with one deed, which is not done twice if it is
 * asked for again meanwhile. `complaint` is to be rendered, unless failures are told `aloud`, in a dialog.
 */
export function useAction({ aloud = false } = {}) {
  const line = useRef({ last: Promise.resolve(), length: 0, aloud }).current;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  useLayoutEffect(
    () => () => {
      line.aloud = true;
    },
    [],
  );
  const queue = (action: () => Promise<unknown>) => {
    if (line.length++ === 0) setError(null);
    setBusy(true);
    line.last = line.last.then(async () => {
      await action().catch((error) => (line.aloud ? mishap.set(inWords(error)) : setError(error)));
      setBusy(--line.length > 0);
    });
    return line.last;
  };
  const run = async (action: () => Promise<unknown>) => {
    if (line.length === 0) await queue(action);
  };
  const failure = error ? inWords(error) : null;
  const complaint = failure && <Complaint error={error} />;
  return { run, queue, busy, failure, complaint, dismiss: () => setError(null) };
}

interface QuestionProps {
  /** The deed, for the title and the button. */
  label: string;
  /** What it will do. */
  question: string;
  action(): Promise<unknown>;
  /** More to read or to answer first. The deed waits until the player is `ready`. */
  children?: ComponentChildren;
  ready?: boolean;
}

/** A dialog that asks before something that cannot be undone. */
export function Question({
  label,
  question,
  action,
  children,
  ready = true,
  onClose,
}: QuestionProps & { onClose(): void }) {
  const { run, busy, complaint } = useAction();
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{question}</p>
      {children}
      {complaint}
      <div class="row end">
        <button type="button" class="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          data-action="agree"
          disabled={!ready}
          aria-busy={busy}
          onClick={() => run(() => action().then(onClose))}
        >
          {label}
        </button>
      </div>
    </Dialog>
  );
}

/** A button that asks first. */
export function GraveButton(props: QuestionProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button small danger" onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {asking && <Question {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
