import { useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../locales";
import { figureOf } from "../paper/parts";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form, Switch } from "../shell/fields";
import type { Props } from "./Entry";
import { type Fixture, nameOf, pathOf, titleOf } from "./following";

/** The organiser enters a game's result, or corrects it. */
export function ResultDialog({ tournament, change, round, game, onClose }: Props & Fixture & { onClose(): void }) {
  const [seats, setSeats] = useState(() =>
    game.seats.map(({ score, forfeited, place }) => {
      const tied = game.seats.filter((other) => other.score === score);
      const beaten = tied.filter((other) => (other.place ?? 0) > (place ?? 0)).length;
      return { score: `${score ?? ""}`, tiebreak: `${beaten || ""}`, forfeited };
    }),
  );
  const set = (index: number, changes: Partial<(typeof seats)[number]>) =>
    setSeats((old) => old.map((seat, at) => (at === index ? { ...seat, ...changes } : seat)));
  const isTied = (score: string) =>
    !!score && seats.filter((seat) => figureOf(seat.score) === figureOf(score)).length > 1;
  const { run, busy, complaint } = useAction();
  const save = async () => {
    const result = seats.map((seat) => ({
      ...seat,
      score: figureOf(seat.score),
      tiebreak: isTied(seat.score) ? figureOf(seat.tiebreak) : 0,
    }));
    await change(() =>
      api.put(`${pathOf(tournament.id)}/rounds/${round.number}/games/${game.number}`, { seats: result }),
    );
    onClose();
  };
  return (
    <Dialog title={`${titleOf(round)} · ${t("tournaments.table", { table: game.number })}`} onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        {!game.finished && !tournament.terms.real_tables && <p class="callout">{t("tournaments.enter.stops")}</p>}
        {seats.map(({ score, tiebreak, forfeited }, index) => {
          const name = nameOf(tournament, game.seats[index]?.entrant ?? null);
          return (
            <div key={index} class="row bottom tournament-score" role="group" aria-label={name}>
              <label class="field grow">
                <bdi>{name}</bdi>
                <input
                  required={!forfeited}
                  placeholder={t("tournaments.column.score")}
                  value={score}
                  onInput={(event) => set(index, { score: event.currentTarget.value })}
                />
              </label>
              {isTied(score) && (
                <label class="field grow">
                  <span>{t("tournaments.tiebreak")}</span>
                  <input
                    inputMode="numeric"
                    value={tiebreak}
                    onInput={(event) => set(index, { tiebreak: event.currentTarget.value })}
                  />
                </label>
              )}
              <Switch
                label={t("tournaments.forfeited")}
                checked={forfeited}
                onChange={(to) => set(index, { forfeited: to })}
              />
            </div>
          );
        })}
        <p class="muted">{t("tournaments.enter.help")}</p>
        {complaint}
        <button type="submit" class="button primary" data-action="save" aria-busy={busy}>
          {t("tournaments.save")}
        </button>
      </Form>
    </Dialog>
  );
}
