import type { RatingChange } from "../api.gen";
import { t } from "../locales";
import "./ratings.css";

/** A rating as people read it, with a question mark while it is provisional. */
export function Elo({ elo, provisional }: { elo: number; provisional: boolean }) {
  return (
    <span class="elo">
      {elo}
      {provisional && (
        <span role="img" aria-label={t("rating.provisional")} title={t("rating.provisional")}>
          ?
        </span>
      )}
    </span>
  );
}

/** The rating after a game, and what the game added or took. */
export function EloChange({ before, after, provisional }: RatingChange) {
  const sign = Math.sign(after - before);
  return (
    <span class="elo">
      <Elo elo={after} provisional={provisional} />{" "}
      <b data-sign={sign}>
        {["−", "±", "+"][sign + 1]}
        {Math.abs(after - before)}
      </b>
    </span>
  );
}
