/** The organiser's buttons. Each that cannot be undone asks first. */

import { useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../locales";
import { NameField } from "../player/NameField";
import { GraveButton, Question, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { navigate } from "../shell/router";
import type { Props } from "./Entry";
import { pathOf } from "./following";
import { Entrant } from "./Standings";

export function Organising({ tournament, change }: Props) {
  const { status, terms, next_round, rounds, standings, may_delete } = tournament;
  const path = pathOf(tournament.id);
  // The round is kept from when the organiser asked, as it may start by itself while they read the question.
  const [starting, setStarting] = useState<number | null>(null);
  const [managing, setManaging] = useState(false);
  if (status === "over" && !may_delete) return null;
  const unfinished = terms.real_tables
    ? undefined
    : rounds.find(({ games }) => games.some(({ finished }) => !finished));
  const start = t(status === "waiting" ? "tournaments.start" : "tournaments.start_next");
  return (
    <section class="card stack">
      <h2>{t("tournaments.organising")}</h2>
      <div class="row">
        {next_round !== null && (
          <button
            type="button"
            class="button primary"
            data-action="start"
            disabled={standings.filter(({ attendance }) => attendance === "in").length < 2}
            onClick={() => setStarting(next_round)}
          >
            {start}
          </button>
        )}
        {status !== "over" && (
          <button type="button" class="button small" data-action="manage" onClick={() => setManaging(true)}>
            {t("tournaments.manage")}
          </button>
        )}
        {unfinished && (
          <GraveButton
            key={unfinished.number}
            label={t("tournaments.stop", { round: unfinished.number })}
            question={t("tournaments.stop.question")}
            action={() => change(() => api.post(`${path}/rounds/${unfinished.number}/stop`))}
          />
        )}
        {status === "playing" && (
          <GraveButton
            label={t("tournaments.end")}
            question={t(terms.real_tables ? "tournaments.end.real" : "tournaments.end.screen")}
            action={() => change(() => api.post(`${path}/end`))}
          />
        )}
        {may_delete && (
          <GraveButton
            label={t("tournaments.delete")}
            question={t("tournaments.delete.question")}
            action={() => api.delete(path).then(() => navigate("/tournaments", { replace: true }))}
          />
        )}
      </div>
      {starting !== null && (
        <Question
          label={start}
          question={t(starting === 1 ? `tournaments.start.${terms.format}` : "tournaments.start_next.question")}
          action={() => change(() => api.put(`${path}/rounds/${starting}`))}
          onClose={() => setStarting(null)}
        />
      )}
      {managing && (
        <Dialog title={t("tournaments.manage")} onClose={() => setManaging(false)}>
          <Entrants tournament={tournament} change={change} />
        </Dialog>
      )}
    </section>
  );
}

function Entrants({ tournament, change }: Props) {
  const path = `${pathOf(tournament.id)}/entrants`;
  const [name, setName] = useState("");
  const { run, complaint } = useAction();
  const add = () => change(() => api.post(path, { name })).then(() => setName((now) => (now === name ? "" : now)));
  return (
    <>
      {tournament.terms.real_tables && tournament.takes_newcomers && (
        <Form class="row bottom" onSubmit={() => run(add)}>
          <NameField label={t("tournaments.add.name")} value={name} onChange={setName} />
          <button type="submit" class="button" data-action="add">
            {t("tournaments.add")}
          </button>
        </Form>
      )}
      {complaint}
      {tournament.standings.length === 0 && <p class="muted">{t("tournaments.nobody")}</p>}
      <ul class="plain-list ruled">
        {tournament.standings.map((row) => (
          <li key={row.entrant} class="row">
            <span class="grow">
              <Entrant {...row} />
            </span>
            {row.attendance === "in" ? (
              <GraveButton
                label={t("tournaments.remove")}
                question={t("tournaments.remove.question", { name: row.name })}
                action={() => change(() => api.delete(`${path}/${row.entrant}`))}
              />
            ) : (
              row.attendance !== "withdrawn" && (
                <button
                  type="button"
                  class="button small"
                  onClick={() => run(() => change(() => api.put(`${path}/${row.entrant}`)))}
                >
                  {t("tournaments.restore")}
                </button>
              )
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
