import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameInfo } from "../api.gen";
import { t } from "../locales";
import { enrol, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { ProfileButton } from "../player/Profile";
import { GraveButton, useAction } from "../shell/actions";
import { Form, Switch } from "../shell/fields";
import { Page } from "../shell/Page";
import { navigate } from "../shell/router";
import { Chat } from "../table/Chat";
import { useTable } from "../table/context";
import { newsOfTheHost } from "../table/results/hosts";
import { DeleteButton } from "../table/results/Leaving";
import { Removed, wasRemoved } from "../table/results/Removed";
import { Invite, ScreenLink, Terms } from "../table/tools";
import { type Changes, useChanges } from "../table/useChanges";
import { Seats } from "./Seats";
import { ClockField, OptionFields } from "./tableFields";
import "./lobby.css";

/** A table before its game starts. */
export function WaitingRoom({ info }: { info: GameInfo }) {
  const at = useTable();
  const { answer, screen } = at;
  const news = wasRemoved(answer) ? t("removed.you") : newsOfTheHost(at);
  const changes = useChanges();
  const title = t(`${answer.game}.title`);
  return (
    <Page title={title} actions={<ProfileButton />}>
      <div class="welcome">
        <h1>{title}</h1>
        <p role="status" class={news ? "callout" : undefined}>
          {news || t("room.lead")}
        </p>
      </div>
      <div class="waiting-room columns" data-screen={screen}>
        <div class="stack">
          <section class="card stack seats">
            <Seats info={info} />
            {!screen && answer.seats.length === 0 && !wasRemoved(answer) && <Join />}
            <Start info={info} saving={changes.saving} />
            <Removed />
          </section>
          {!screen && (
            <section class="card stack">
              <h2>{t("chat")}</h2>
              <Chat />
            </section>
          )}
        </div>
        <div class="stack">
          <section class="card stack invitation">
            <h2>{t("invite")}</h2>
            <Invite />
          </section>
          <section class="card stack">
            <h2>{t("room.terms")}</h2>
            <Terms />
            {answer.is_host && <HostSettings info={info} {...changes} />}
            <div class="row">
              <a class="button small" href={`/games/${answer.game}/rules`} target="_blank" rel="noopener">
                {t("rules")}
              </a>
              <ScreenLink />
              {answer.is_host && answer.seats.length > 0 && <LeaveAsHost />}
              {answer.is_host && <DeleteButton />}
            </div>
          </section>
        </div>
      </div>
    </Page>
  );
}

function Join() {
  const { table, answer } = useTable();
  const [name, setName] = useState("");
  const { run, complaint } = useAction();
  if (!answer.players.some(({ kind }) => kind === "open")) return <p class="callout">{t("room.full")}</p>;
  const join = async () => {
    await enrol(name);
    await api.post(`${table.path}/join`);
    table.connect();
  };
  return (
    <Form onSubmit={() => run(join)}>
      {needsName() && <NameField value={name} onChange={setName} />}
      {complaint}
      <button type="submit" class="button primary">
        {t("room.join")}
      </button>
    </Form>
  );
}

function Start({ info, saving }: { info: GameInfo; saving: boolean }) {
  const { table, answer } = useTable();
  const { run, complaint } = useAction();
  const count = answer.players.filter(({ kind }) => kind !== "open").length;
  const enough = count >= info.min_players;
  const label = enough ? t("room.start", { count }) : t("room.too_few", { least: info.min_players });
  if (!answer.is_host && answer.seats.length === 0) return null;
  return (
    <>
      {answer.is_host ? (
        <button
          type="button"
          class="button primary"
          disabled={!enough || saving}
          onClick={() => run(() => api.post(`${table.path}/start`))}
        >
          {saving ? t("room.saving") : label}
        </button>
      ) : (
        <div class="callout row">
          <p class="grow">{t(`room.starts.${answer.start}`)}</p>
          <button type="button" class="button small" onClick={() => run(() => api.post(`${table.path}/leave`))}>
            {t("room.leave")}
          </button>
        </div>
      )}
      {complaint}
    </>
  );
}

function LeaveAsHost() {
  const { table } = useTable();
  const leave = () => api.post(`${table.path}/leave`).then(() => navigate("/"));
  return <GraveButton label={t("room.leave")} question={t("room.leave.question")} action={leave} />;
}

function HostSettings({ info, terms, change, complaint }: Changes & { info: GameInfo }) {
  const toggle = (key: "random_order" | "listed" | "hints") => (
    <Switch
      label={t(`new.${key}`)}
      help={t(`new.${key}.help`)}
      checked={terms[key]}
      onChange={(on) => change({ [key]: on })}
    />
  );
  return (
    <details>
      <summary>{t("room.change")}</summary>
      <div class="stack">
        <OptionFields info={info} options={terms.options} onChange={(options) => change({ options })} />
        <ClockField value={terms} onChange={change} />
        {toggle("random_order")}
        {toggle("listed")}
        {terms.practice && toggle("hints")}
        {complaint}
      </div>
    </details>
  );
}
