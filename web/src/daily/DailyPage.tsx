import { useEffect } from "preact/hooks";
import { api, serverTime } from "../api/client";
import type { DailyAnswer } from "../api.gen";
import { loadGames } from "../games";
import { t } from "../locales";
import { inUnits } from "../locales/time";
import { Icon } from "../shell/Icon";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { DealCard } from "./DealCard";
import { inWords } from "./days";
import "./daily.css";

const REFRESH_EVERY = 20_000;
const REFRESH_FOR_MASTER = 3_000;

async function load(day: string) {
  const [answer] = await Promise.all([api.get<DailyAnswer>(day ? `/daily?day=${day}` : "/daily"), loadGames()]);
  return answer;
}

/** One day's deals with their boards. Without a `day` it is today's, and turns with the club's day. */
export function DailyPage({ id: day }: { id: string }) {
  const { value, ...loading } = useLoad(() => load(day), [day]);
  const awaitsMaster = value?.boards.some((board) => board.is_open && !board.master && !board.master_failed);
  useEffect(() => {
    const timer = setInterval(loading.reload, awaitsMaster ? REFRESH_FOR_MASTER : REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [awaitsMaster]);
  return (
    <Page title={t("daily")}>
      <h1>{t("daily")}</h1>
      {value ? <Day answer={value} /> : <Unloaded {...loading} />}
    </Page>
  );
}

function Day({ answer }: { answer: DailyAnswer }) {
  const { day, today, ends_at, earlier, later, boards } = answer;
  const left = inUnits(Math.max(60, ends_at - serverTime()));
  return (
    <>
      <nav class="daily-days" aria-label={t("daily.days")}>
        {earlier ? <Step to={`/daily/${earlier}`} icon="previous" label={t("daily.earlier")} /> : <span />}
        <div>
          <strong>{inWords(day)}</strong>
          <p class="muted">{day === today ? t("daily.next_in", { left }) : <a href="/daily">{t("daily.today")}</a>}</p>
        </div>
        {later && <Step to={later === today ? "/daily" : `/daily/${later}`} icon="next" label={t("daily.later")} />}
      </nav>
      {boards.length === 0 && <p class="muted">{t("daily.unplayed")}</p>}
      <div class="columns daily-deals">
        {boards.map((board) => (
          <DealCard key={`${day}/${board.game}`} day={day} board={board} />
        ))}
      </div>
      <p class="small-print muted">{t("daily.rules")}</p>
    </>
  );
}

function Step({ to, icon, label }: { to: string; icon: "previous" | "next"; label: string }) {
  return (
    <a class="button quiet" href={to} aria-label={label} title={label} data-action={`${icon}-day`}>
      <Icon name={icon} />
    </a>
  );
}
