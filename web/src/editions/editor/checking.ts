/** The engine checks the draft as it changes. The page itself knows none of an edition's limits. */

import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Mistake } from "../../mistakes/Complaint";
import type { Figures } from "./types";

/** In milliseconds: how long the draft must rest before it is checked. */
const PAUSE = 250;

interface Verdict {
  /** The figures that were checked. Until newer ones have been, their mistakes stay on show. */
  figures?: Figures;
  mistakes: Mistake[];
  error?: unknown;
}

export function useCheck(game: string, figures: Figures) {
  const [verdict, setVerdict] = useState<Verdict>({ mistakes: [] });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const check = () =>
      api.post<Verdict>(`/editor/${game}/check`, { figures }).then(
        ({ mistakes }) => wanted && setVerdict({ figures, mistakes }),
        (error) => wanted && setVerdict({ figures, mistakes: [], error }),
      );
    const timer = setTimeout(check, PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [figures, attempt]);
  return { ...verdict, pending: verdict.figures !== figures, reload: () => setAttempt(attempt + 1) };
}

const isWithin = (inner: string, outer: string) => outer === "" || `${inner}.`.startsWith(`${outer}.`);

/** Whether a mistake is in this figure, or in one of its entries. */
export const isIn = ({ place }: Mistake, key: string) => isWithin(place.join("."), key);

/** Whether a mistake is in a table that holds this figure, as when several figures do not agree. */
export const isAround = ({ place }: Mistake, key: string) => place.join(".") !== key && isWithin(key, place.join("."));

export const concerns = (mistake: Mistake, keys: string[]) =>
  keys.some((key) => isIn(mistake, key) || isAround(mistake, key));
