import type { Plan } from "../lobby/plan";
import { levelsOf } from "../lobby/plan";
import { t } from "../locales";
import { Elo } from "../ratings/Elo";
import { Switch } from "../shell/fields";
import { LevelSelect } from "./LevelSelect";
import { useLadder } from "./levels";

/** The new-table form's choice of one level for all its bots, or of one for each. */
export function LevelFields({
  game,
  plan,
  change,
}: {
  game: string;
  plan: Plan;
  change(changes: Partial<Plan>): void;
}) {
  const ladder = useLadder(game);
  const levels = levelsOf(plan);
  const isMixed = plan.mix !== null && plan.bots > 1;
  const shared = { game, ladder };
  return (
    <>
      {isMixed ? (
        levels.map((level, index) => (
          <LevelSelect
            {...shared}
            key={t("ladder.seat", { number: index + 1 })}
            label={t("ladder.seat", { number: index + 1 })}
            value={level}
            onChange={(chosen) => change({ mix: levels.with(index, chosen) })}
          />
        ))
      ) : (
        <LevelSelect
          {...shared}
          label={t("new.level")}
          value={levels[0] ?? plan.level}
          onChange={(level) => change({ level, mix: null })}
        />
      )}
      {plan.bots > 1 && (
        <Switch label={t("ladder.mix")} checked={isMixed} onChange={(on) => change({ mix: on ? levels : null })} />
      )}
      {ladder?.rating && (
        <p class="muted">
          {t("ladder.yours")} <Elo {...ladder.rating} />
        </p>
      )}
    </>
  );
}
