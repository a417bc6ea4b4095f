import type { GameLadder } from "../api.gen";
import type { Level } from "../lobby/plan";
import { t } from "../locales";
import { Select } from "../shell/fields";
import { levelOptions } from "./levels";

interface Props {
  game: string;
  ladder: GameLadder | undefined;
  label: string;
  value: Level;
  onChange(level: Level): void;
}

/** Chooses a level by its rating, and says how it plays. */
export function LevelSelect({ game, ladder, label, value, onChange }: Props) {
  const favourite = ladder?.levels.find(({ name }) => name === value)?.favourite;
  const options: [Level, string][] = ladder ? levelOptions(ladder, "level") : [[value, t(`level.${value}`)]];
  return (
    <div class="field">
      <Select {...{ label, value, options, onChange }} />
      <p class="muted">
        {t(`level.${value}.help`)} {favourite && t("ladder.favourite", { source: t(`${game}.source.${favourite}`) })}
      </p>
    </div>
  );
}
