import { useState } from "preact/hooks";
import { api, inWords, Refused, Unreachable } from "../api/client";
import { t } from "../locales";
import { me } from "../player/me";
import { useAction } from "../shell/actions";
import { Switch } from "../shell/fields";
import { settings } from "../shell/settings";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { chime } from "./chime";
import { mayNotify, need } from "./device";
import { loadOwnAlerts, pushing } from "./push";

/** The ways of being called, each with what this device needs for it. */
export function AlertSettings() {
  const { sound } = useStore(settings);
  const { state } = useStore(pushing);
  const setSound = (on: boolean) => {
    settings.update({ sound: on });
    if (on) chime();
  };
  const setNotify = async (on: boolean) =>
    settings.update({ notify: on && (await Notification.requestPermission()) === "granted" });
  return (
    <>
      <Switch label={t("settings.sound")} checked={sound} onChange={setSound} />
      <Switch
        label={t("settings.notify")}
        help={advice()}
        checked={mayNotify()}
        disabled={!!need()}
        onChange={setNotify}
      />
      {state === "on" && <PushTest />}
      {me.value && <ChannelSwitch />}
    </>
  );
}

function advice(): string {
  const [needed, { state, error }] = [need(), pushing.value];
  if (needed) return t(`alerts.need.${needed}`);
  if (state === "waiting") return t(me.value ? "alerts.subscribing" : "alerts.no_player");
  if (state !== "failed") return t("alerts.help");
  const cause = error instanceof Refused || error instanceof Unreachable ? inWords(error) : t("alerts.no_service");
  return t("alerts.tab_only", { cause });
}

function PushTest() {
  const { run, busy, complaint } = useAction();
  const [isSent, setSent] = useState(false);
  const test = () => api.post("/me/alerts/test").then(() => setSent(true));
  return (
    <div class="row">
      <button type="button" class="button small" aria-busy={busy} onClick={() => run(test)}>
        {t("alerts.test")}
      </button>
      <small class="muted" role="status">
        {isSent && !complaint && t("alerts.test.sent")}
      </small>
      {complaint}
    </div>
  );
}

function ChannelSwitch() {
  const stored = useLoad(loadOwnAlerts).value?.named ?? null;
  const [chosen, setChosen] = useState<boolean | null>(null);
  const { queue, complaint } = useAction();
  if (stored === null) return null;
  const choose = (named: boolean) => queue(() => api.put("/me/alerts/channel", { named }).then(() => setChosen(named)));
  return (
    <>
      <Switch
        label={t("alerts.channel")}
        help={t("alerts.channel.help")}
        checked={chosen ?? stored}
        onChange={choose}
      />
      {complaint}
    </>
  );
}
