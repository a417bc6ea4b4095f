/** The profile's lists of devices and of private links. */

import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { DeviceSummary, Link, PrivateLink } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { GraveButton, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { ShareLink } from "../shell/ShareLink";
import { WayBack } from "./Recovery";

const momentOf = (seconds: number) => dateOf(seconds, { dateStyle: "medium", timeStyle: "short" });

export function Devices({ devices, onChange }: { devices: DeviceSummary[]; onChange(): void }) {
  return (
    <section>
      <h3>{t("devices")}</h3>
      <ul class="plain-list ruled devices">
        {devices.map(({ id, name: known, used_at, is_current }) => {
          const name = known.replace(/^\?/, t("devices.unknown"));
          return (
            <li key={id} class="row">
              <div class="grow">
                <p>
                  {name} {is_current && <span class="badge accent">{t("devices.current")}</span>}
                </p>
                {used_at !== null && <p class="muted">{t("devices.used", { date: momentOf(used_at) })}</p>}
              </div>
              {is_current ? (
                <SignOut id={id} onCancel={onChange} />
              ) : (
                <GraveButton
                  label={t("sign_out")}
                  question={t("sign_out.other", { name })}
                  action={() => api.delete(`/me/devices/${id}`).finally(onChange)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function SignOut({ id, onCancel }: { id: string; onCancel(): void }) {
  const [asking, setAsking] = useState(false);
  const { run, complaint } = useAction();
  const cancel = () => {
    setAsking(false);
    onCancel();
  };
  const signOut = async () => {
    await api.delete(`/me/devices/${id}?confirm=true`);
    location.assign("/");
  };
  return (
    <>
      <button type="button" class="button small danger" data-action="sign-out" onClick={() => setAsking(true)}>
        {t("sign_out")}
      </button>
      {asking && (
        <Dialog title={t("sign_out")} onClose={cancel}>
          <p>{t("sign_out.own")}</p>
          <WayBack>
            {complaint}
            <div class="row end">
              <button type="button" class="button" onClick={cancel}>
                {t("cancel")}
              </button>
              <button type="button" class="button danger" data-action="agree" onClick={() => run(signOut)}>
                {t("sign_out")}
              </button>
            </div>
          </WayBack>
        </Dialog>
      )}
    </>
  );
}

export function Links({ links, onChange }: { links: Link[]; onChange(): void }) {
  const [link, setLink] = useState<PrivateLink | null>(null);
  const { run, complaint } = useAction();
  const makeLink = async () => {
    setLink(await api.post<PrivateLink>("/me/links"));
    onChange();
  };
  const revoke = async (id: string) => {
    await api.delete(`/me/links/${id}`).finally(onChange);
    setLink(null);
  };
  return (
    <section class="stack">
      <h3>{t("links")}</h3>
      <p class="muted">{t("links.help")}</p>
      {link ? (
        <ShareLink label={t("links.link")} {...link} />
      ) : (
        <button type="button" class="button" onClick={() => run(makeLink)}>
          <Icon name="device" />
          {t("links.make")}
        </button>
      )}
      {complaint}
      {links.length > 0 && (
        <ul class="plain-list ruled">
          {links.map(({ id, created_at, devices, recovery_code }) => (
            <li key={id} class="row">
              <span class="grow muted">{t("links.entry", { date: momentOf(created_at), devices })}</span>
              <GraveButton
                label={t("links.revoke")}
                question={t(recovery_code ? "links.revoke.with_code" : "links.revoke.question")}
                action={() => revoke(id)}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
