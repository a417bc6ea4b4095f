import { inWords } from "../api/client";
import type { ReviewAnswer } from "../api.gen";
import { t } from "../locales";
import type { Loading } from "../shell/useLoad";

/** How the review is getting on, until it is done. */
export function Progress({ value, error, reload }: Loading<ReviewAnswer>) {
  if (error || value?.status === "failed" || value?.status === "none") {
    return (
      <div class="complaint row" role="alert">
        <p class="grow">{error ? inWords(error) : t("replay.review.failed")}</p>
        <button type="button" class="button small" onClick={reload}>
          {t("retry")}
        </button>
      </div>
    );
  }
  if (value?.status === "done") return null;
  const { stage = "first", progress } = value?.review ?? {};
  return (
    <label class="review-progress muted">
      <span role="status">{value?.ahead ? t("replay.review.queued", value) : t(`replay.review.${stage}`)}</span>
      <progress value={progress ?? 0} />
    </label>
  );
}
