import { useState } from "preact/hooks";
import { gameInfo } from "../api/catalogue";
import type { GameLadder } from "../api.gen";
import { NewTableDialog } from "../lobby/NewTableDialog";
import type { Level } from "../lobby/plan";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/useLoad";
import "./ladder.css";

/** How far up the ladder a player has come. When `brief`, only a figure is shown in place of the sentence. */
export function Climb({ levels, beaten, brief }: Pick<GameLadder, "levels" | "beaten"> & { brief?: boolean }) {
  const rungs = levels.filter((level) => level.on_ladder);
  const rung = 1 + rungs.findIndex(({ name }) => name === beaten);
  return (
    <div class="climb">
      <div class="rungs" aria-hidden="true">
        {rungs.map(({ name, elo }, index) => (
          <span
            key={name}
            title={t("ladder.option", { level: t(`level.${name}`), elo })}
            data-climbed={index < rung}
            style={{ height: `${(100 * (index + 2)) / (rungs.length + 1)}%` }}
          />
        ))}
      </div>
      {brief && <span class="muted" aria-hidden="true">{`${rung}/${rungs.length}`}</span>}
      <p class={brief ? "visually-hidden" : "muted grow"}>
        {beaten
          ? t("ladder.climbed", { rung, rungs: rungs.length, level: t(`level.${beaten}`) })
          : t("ladder.unclimbed", { rungs: rungs.length })}
      </p>
    </div>
  );
}

/** Opens the new-table form with the level that the player might try now. */
export function NextLevel({
  game,
  ladder: { levels, next },
  bots,
}: {
  game: string;
  ladder: GameLadder;
  bots?: number;
}) {
  const [open, setOpen] = useState(false);
  const info = useLoad(() => gameInfo(game), [game]).value;
  const preset = { level: next as Level, bots: bots ?? 1 };
  return (
    <>
      <button type="button" class="button small" data-action="next-level" onClick={() => setOpen(true)}>
        <Icon name="bot" />
        {t("ladder.next", { bot: t(`bot.${next}`), elo: levels.find(({ name }) => name === next)?.elo })}
      </button>
      {open && info && <NewTableDialog info={info} company="bots" preset={preset} onClose={() => setOpen(false)} />}
    </>
  );
}
