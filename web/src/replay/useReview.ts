import { useEffect, useState } from "preact/hooks";
import { api, insist } from "../api/client";
import type { ReviewAnswer } from "../api.gen";
import type { Loading } from "../shell/useLoad";

const POLL_EVERY = 700;
const MORE_A_TURN = 2;

/** Asks for a replay's review, and follows it until it is done. */
export function useReview(path: string): Loading<ReviewAnswer> {
  const [outcome, setOutcome] = useState<{ value?: ReviewAnswer; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const follow = async () => {
      for (let ask: (path: string) => Promise<ReviewAnswer> = api.post; wanted; ask = api.get) {
        const value = await insist(
          () => ask(`${path}/review`),
          () => wanted,
        );
        setOutcome({ value });
        if (value.status !== "queued" && value.status !== "running") return;
        await new Promise((resume) => setTimeout(resume, POLL_EVERY + MORE_A_TURN * (value.review?.moves.length ?? 0)));
      }
    };
    follow().catch((error) => setOutcome(({ value }) => ({ value, error })));
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  return { ...outcome, reload: () => setAttempt(attempt + 1) };
}
