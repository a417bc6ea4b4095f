import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refused } from "../api/client";

const EVERY = 1500;

export interface Followed<T> {
  /** Undefined until it has come, and once the server says that it is gone. */
  value?: T;
  /** Why the latest look failed. */
  error?: unknown;
  reload(): void;
  /** Send a change, and show its answer. */
  change(send: () => Promise<T>): Promise<void>;
}

/** What the server has at a path. It is asked again and again while the page is in view, or also `unseen`. */
export function useFollowed<T>(path: string, { every = EVERY, unseen = false } = {}): Followed<T> {
  const [seen, setSeen] = useState<{ value?: T; error?: unknown }>({});
  const asked = useRef({ changes: 0, looking: false }).current;
  const look = async () => {
    if (asked.looking) return;
    asked.looking = true;
    const before = asked.changes;
    try {
      const value = await api.get<T>(path);
      // An answer that crossed a change would show the time before it.
      if (before === asked.changes) setSeen({ value });
    } catch (error) {
      const isGone = error instanceof Refused && /^server\.\w+\.no_/.test(error.why.code);
      setSeen(({ value }) => ({ value: isGone ? undefined : value, error }));
    }
    asked.looking = false;
  };
  useEffect(() => {
    const lookIfInView = () => (document.hidden && !unseen) || look();
    look();
    const timer = setInterval(lookIfInView, every);
    document.addEventListener("visibilitychange", lookIfInView);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookIfInView);
    };
  }, []);
  const change = async (send: () => Promise<T>) => {
    const value = await send();
    asked.changes++;
    setSeen({ value });
  };
  return { ...seen, reload: look, change };
}
