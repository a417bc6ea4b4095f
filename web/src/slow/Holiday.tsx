/** Taking a holiday from slow games, and coming back early. */

import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Holiday, Occupant } from "../api.gen";
import { t } from "../locales";
import { dateOf, inDays } from "../locales/time";
import { Question } from "../shell/actions";
import { Select } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/useLoad";

const USUAL_DAYS = 3;

const dayOf = (moment: number) => dateOf(moment, { month: "short", day: "numeric" });

/** The day on which a player's holiday ends, if they are on one. */
export const backOn = (player: Occupant | undefined, now: number) =>
  player?.holiday_until && player.holiday_until > now ? dayOf(player.holiday_until) : null;

/** Nothing, in a club that allows no holidays. */
export function HolidayButton({ onChange }: { onChange?(): void }) {
  const { value, reload } = useLoad(() => api.get<Holiday>("/me/holiday"));
  const [open, setOpen] = useState(false);
  if (!value || (value.days_a_year === 0 && value.until === null)) return null;
  const show = () => {
    reload();
    setOpen(true);
  };
  const close = () => {
    setOpen(false);
    reload();
    onChange?.();
  };
  return (
    <>
      <button type="button" class="button small" data-action="holiday" onClick={show}>
        <Icon name="holiday" />
        {value.until === null ? t("holiday") : t("holiday.until", { date: dayOf(value.until) })}
      </button>
      {open && value.until === null && <Leave {...value} onClose={close} />}
      {open && value.until !== null && (
        <Question
          label={t("holiday.end")}
          question={t("holiday.end.question", {
            date: dateOf(value.until, { dateStyle: "medium", timeStyle: "short" }),
          })}
          action={() => api.delete("/me/holiday")}
          onClose={close}
        />
      )}
    </>
  );
}

function Leave({ days_left, days_a_year, onClose }: Holiday & { onClose(): void }) {
  const [chosen, choose] = useState(USUAL_DAYS);
  const days = Math.min(chosen, days_left);
  const lengths = Array.from({ length: days_left }, (_, less): [number, string] => [less + 1, inDays(less + 1)]);
  return (
    <Question
      label={t("holiday.begin")}
      question={t("holiday.question")}
      ready={days > 0}
      action={() => api.put("/me/holiday", { days })}
      onClose={onClose}
    >
      {days > 0 && <Select label={t("holiday.length")} value={days} options={lengths} onChange={choose} />}
      <p class="muted">{t("holiday.left", { left: days_left, all: days_a_year })}</p>
    </Question>
  );
}
