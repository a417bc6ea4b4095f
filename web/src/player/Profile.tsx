import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Me, PrivateLink } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { GraveButton, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { HeaderButton } from "../shell/Page";
import { ShareLink } from "../shell/ShareLink";
import { useStore } from "../shell/store";
import { identify, me } from "./me";
import { NameField } from "./NameField";

/** The header's button with the player's name, which opens their name and their devices. */
export function ProfileButton() {
  const player = useStore(me);
  const [open, setOpen] = useState(false);
  if (!player) return null;
  return (
    <>
      <HeaderButton icon="person" label={player.name} action="profile" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("profile")} onClose={() => setOpen(false)}>
          <Rename player={player} />
          <Devices player={player} />
        </Dialog>
      )}
    </>
  );
}

function Rename({ player }: { player: Me }) {
  const [name, setName] = useState(player.name);
  const { queue, complaint } = useAction();
  const rename = async () => {
    const renamed = await api.patch<Me>("/me", { name });
    me.set(renamed);
    setName((typed) => (typed === name ? renamed.name : typed));
  };
  return (
    <Form onSubmit={() => queue(rename)}>
      <div class="row bottom">
        <NameField value={name} onChange={setName} />
        <button type="submit" class="button" disabled={name === player.name}>
          {t("name.save")}
        </button>
      </div>
      {complaint}
    </Form>
  );
}

function Devices({ player }: { player: Me }) {
  const [link, setLink] = useState<PrivateLink | null>(null);
  const { run, complaint } = useAction();
  const makeLink = async () => {
    setLink(await api.post<PrivateLink>("/me/links"));
    await identify();
  };
  const revoke = async (id: string) => {
    await api.delete(`/me/links/${id}`);
    setLink(null);
    await identify();
  };
  return (
    <section class="stack">
      <h3>{t("devices")}</h3>
      <p class="muted">{t("devices.help")}</p>
      {link ? (
        <ShareLink label={t("devices.link")} {...link} />
      ) : (
        <button type="button" class="button" onClick={() => run(makeLink)}>
          <Icon name="device" />
          {t("devices.make")}
        </button>
      )}
      {complaint}
      <ul class="plain-list ruled">
        {player.links.map(({ id, created_at, devices }) => (
          <li key={id} class="row">
            <span class="grow muted">{t("devices.entry", { date: dateOf(created_at), devices })}</span>
            <GraveButton
              label={t("devices.revoke")}
              question={t("devices.revoke.question")}
              action={() => revoke(id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
