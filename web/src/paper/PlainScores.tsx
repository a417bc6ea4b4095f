import { useState } from "preact/hooks";
import type { GameInfo } from "../api.gen";
import { t } from "../locales";
import { NameField } from "../player/NameField";
import { Segments, Switch } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { remembered, useStore } from "../shell/store";
import { useEdition } from "./editions";
import { figureOf } from "./parts";
import { BY_LINK, MYSELF, RecordForm, useMembers, Who } from "./recording";

const OTHER = { who: BY_LINK, name: "", score: "", winsTie: false };
const BLANK = { rows: [{ ...OTHER, who: MYSELF }, OTHER] };
const typed = remembered("serai.paper.scores", BLANK);

/** Records a game by its final scores alone. */
export function PlainScores({ games }: { games: GameInfo[] }) {
  const [game, setGame] = useState(games[0]?.name ?? "");
  const { rows } = useStore(typed);
  const edition = useEdition(game, { warns: true });
  const members = useMembers();
  const most = games.find(({ name }) => name === game)?.max_players ?? 0;
  const isTied = (score: string) => !!score && rows.filter((row) => figureOf(row.score) === figureOf(score)).length > 1;
  const finishers = rows.map((row) => ({ ...row, score: figureOf(row.score), tiebreak: Number(row.winsTie) }));
  return (
    <RecordForm
      request={edition.figures ? { game, ...edition.request } : null}
      finishers={finishers}
      onRecorded={() => typed.set(BLANK)}
    >
      <Segments
        label={t("paper.game")}
        value={game}
        options={games.map(({ name }) => [name, t(`${name}.title`)])}
        onChange={setGame}
      />
      {edition.field}
      {rows.map((row, seat) => {
        const change = (changes: Partial<typeof row>) => typed.set({ rows: rows.with(seat, { ...row, ...changes }) });
        const label = t("paper.player", { number: seat + 1 });
        return (
          <div key={seat} class="paper-finisher" role="group" aria-label={label}>
            <Who label={label} value={row.who} members={members} onChange={(who) => change({ who })} />
            <label class="field">
              <span>{t("paper.score")}</span>
              <input
                required
                maxLength={5}
                pattern="\s*[\-−－]?[0-9０-９]+\s*"
                value={row.score}
                onInput={(event) => change({ score: event.currentTarget.value })}
              />
            </label>
            {row.who === BY_LINK && (
              <NameField label={t("paper.name")} value={row.name} onChange={(name) => change({ name })} />
            )}
            {isTied(row.score) && (
              <Switch label={t("paper.wins_tie")} checked={row.winsTie} onChange={(winsTie) => change({ winsTie })} />
            )}
            {rows.length > 2 && (
              <button
                type="button"
                class="button quiet small danger"
                onClick={() => typed.set({ rows: rows.toSpliced(seat, 1) })}
              >
                {t("paper.remove", { name: label })}
              </button>
            )}
          </div>
        );
      })}
      {rows.length < most && (
        <button type="button" class="button" onClick={() => typed.set({ rows: [...rows, OTHER] })}>
          <Icon name="plus" />
          {t("paper.add_player")}
        </button>
      )}
    </RecordForm>
  );
}
