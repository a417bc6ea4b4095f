import { useState } from "preact/hooks";
import { api } from "../api/client";
import { t } from "../locales";
import { Question } from "../shell/actions";
import { Switch } from "../shell/fields";
import { Icon } from "../shell/Icon";

/** The profile's last part: taking one's games away, and being forgotten. */
export function Forget({ name }: { name: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <section class="stack">
      <h3>{t("data")}</h3>
      <div class="row">
        <Download />
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          {t("forget")}
        </button>
      </div>
      {asking && <Warning name={name} onClose={() => setAsking(false)} />}
    </section>
  );
}

function Warning({ name, onClose }: { name: string; onClose(): void }) {
  const [understood, setUnderstood] = useState(false);
  const forget = async () => {
    await api.delete("/me");
    location.assign("/");
  };
  return (
    <Question
      label={t("forget")}
      question={t("forget.question", { name })}
      action={forget}
      ready={understood}
      onClose={onClose}
    >
      <p>{t("forget.games")}</p>
      <Download />
      <Switch label={t("forget.understood")} checked={understood} onChange={setUnderstood} />
    </Question>
  );
}

function Download() {
  return (
    <a class="button" href="/api/me/archive" download>
      <Icon name="download" />
      {t("data.download")}
    </a>
  );
}
