import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const REFRESH_EVERY = 20_000;

export interface Loading<T> {
  /** Undefined until it has come. */
  value?: T;
  error?: unknown;
  /** Load it again. The old value stays until the new one has come. */
  reload(): void;
}

/** What an asynchronous function gives. It is called again when one of the `inputs` changes. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[] = []): Loading<T> {
  const [outcome, setOutcome] = useState<{ inputs: unknown[]; value?: T; error?: unknown }>({ inputs });
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ inputs, value }),
      (error) => wanted && setOutcome({ inputs, error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  const { value, error } = outcome.inputs.every((input, index) => input === inputs[index])
    ? outcome
    : { value: undefined, error: undefined };
  return { value, error, reload: () => setAttempt((count) => count + 1) };
}

/** For a list that is left open: it is loaded again now and then, and when the player comes back to the window. */
export function useRefreshed<T>(load: () => Promise<T>): Loading<T> {
  const loading = useLoad(load);
  useEffect(() => {
    const timer = setInterval(loading.reload, REFRESH_EVERY);
    addEventListener("focus", loading.reload);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", loading.reload);
    };
  }, []);
  return loading;
}
