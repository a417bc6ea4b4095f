/** Asking the server for something at the player's wish, and telling them if it fails. */

import { useRef, useState } from "preact/hooks";
import { inWords } from "../api/client";
import { t } from "../locales";
import { Dialog } from "./Dialog";

/** `run` does one thing at a time. `complaint` is to be rendered: it says why the last one failed. */
export function useAction() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const run = async (action: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    await action().catch((error) => setFailure(inWords(error)));
    running.current = false;
    setBusy(false);
  };
  const complaint = failure && (
    <p class="complaint" role="alert">
      {failure}
    </p>
  );
  return { run, busy, failure, complaint };
}

interface QuestionProps {
  /** The deed, for the title and the button. */
  label: string;
  /** What it will do. */
  question: string;
  action(): Promise<unknown>;
}

/** A dialog that asks before something that cannot be undone. */
export function Question({ label, question, action, onClose }: QuestionProps & { onClose(): void }) {
  const { run, complaint } = useAction();
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{question}</p>
      {complaint}
      <div class="row end">
        <button type="button" class="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          data-action="agree"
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
