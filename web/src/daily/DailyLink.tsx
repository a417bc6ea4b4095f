import { api } from "../api/client";
import type { DailyAnswer } from "../api.gen";
import { isVisitor } from "../console/Welcome";
import { t } from "../locales";
import { me } from "../player/me";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/useLoad";
import "./daily.css";

const load = async () => (me.value && !(await isVisitor()) ? api.get<DailyAnswer>("/daily") : null);

/** The home page's way to today's deals, with what is left to play and the longest streak. */
export function DailyLink() {
  const boards = useLoad(load).value?.boards;
  const isDone = boards?.every(({ own }) => own && own.status !== "playing");
  const streak = Math.max(0, ...(boards ?? []).map((board) => board.streak));
  return (
    <a class="card daily-link" href="/daily" data-action="daily">
      <Icon name="clock" />
      <span class="grow">
        <strong>{t("daily")}</strong>
        <span class="muted">{t(isDone ? "daily.link.done" : "daily.link")}</span>
      </span>
      {streak > 0 && <span class="badge accent">{t("daily.streak", { count: streak })}</span>}
    </a>
  );
}
