import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { ClubAlerts } from "../api.gen";
import { LANGUAGES, type Language, t } from "../locales";
import { GraveButton, useAction } from "../shell/actions";
import { Form, Segments } from "../shell/fields";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import "./alerts.css";

const PATH = "/admin/alerts";

/** Where the club's alerts may go. */
export default function AlertsSection() {
  const { value: alerts, ...loading } = useLoad(() => api.get<ClubAlerts>(PATH));
  const { run, queue, complaint } = useAction();
  const [isSent, setSent] = useState(false);
  if (!alerts) return <Unloaded {...loading} />;
  const { reload } = loading;
  const test = () => api.post(`${PATH}/test`).then(() => setSent(true));
  return (
    <section class="card stack club-alerts">
      <h2>{t("alerts.club")}</h2>
      <p class="muted">{t("alerts.club.help")}</p>
      {alerts.channels.map(({ id, service, fixed }) => (
        <div key={id} class="row">
          <span class="grow">{fixed ? t("alerts.club.fixed", { service }) : service}</span>
          {!fixed && (
            <GraveButton
              label={t("alerts.club.remove")}
              question={t("alerts.club.remove.question", { service })}
              action={() => api.delete(`${PATH}/channels/${id}`).then(reload)}
            />
          )}
        </div>
      ))}
      {alerts.channels.length > 0 && (
        <div class="row">
          <button type="button" class="button small" onClick={() => run(test)}>
            {t("alerts.test")}
          </button>
          <small class="muted" role="status">
            {isSent && t("alerts.test.sent")}
          </small>
        </div>
      )}
      {!alerts.has_links && <p class="muted">{t("alerts.club.no_links")}</p>}
      <Line
        key={alerts.channels.length}
        label={t("alerts.club.url")}
        button={t("alerts.club.add")}
        stored=""
        save={(url) => api.post(`${PATH}/channels`, { url }).then(reload)}
      />
      <Segments
        label={t("alerts.club.language")}
        value={alerts.language}
        options={Object.entries(LANGUAGES) as [Language, string][]}
        onChange={(language) => queue(() => api.patch(PATH, { language }).then(reload))}
      />
      <Line
        key={`services ${alerts.push_services}`}
        label={t("alerts.club.services")}
        button={t("alerts.club.save")}
        stored={alerts.push_services.join(", ")}
        save={(push_services) => api.patch(PATH, { push_services }).then(reload)}
      />
      <p class="muted">{t("alerts.club.outbox", alerts.outbox)}</p>
      {complaint}
    </section>
  );
}

interface LineProps {
  label: string;
  button: string;
  stored: string;
  save(text: string): Promise<unknown>;
}

function Line({ label, button, stored, save }: LineProps) {
  const [text, setText] = useState(stored);
  const { run, busy, complaint } = useAction();
  return (
    <Form onSubmit={() => run(() => save(text))}>
      <div class="address-line">
        <label class="field">
          {label}
          <input
            type="text"
            value={text}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" disabled={text === stored} aria-busy={busy}>
          {button}
        </button>
      </div>
      {complaint}
    </Form>
  );
}
