import { useState } from "preact/hooks";
import { api, inWords } from "../api/client";
import type { LinkOwner } from "../api.gen";
import { t } from "../locales";
import { Dialog } from "../shell/Dialog";
import { address } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { Agreement, dropSecret } from "./Agreement";
import { enrol, identify, needsName } from "./me";
import { NameField } from "./NameField";
import { Replacing } from "./Recovery";

interface Props {
  secret: string;
  owner: LinkOwner;
}

/** What a private link or a seat's link does, once its holder agrees. No server logs the fragment that holds it. */
export function Arrival() {
  const { pathname, hash } = useStore(address);
  const fragment = new URLSearchParams(hash.slice(1));
  const link = fragment.get("link");
  const secret = link || fragment.get("claim");
  const table = link ? null : (pathname.split("/")[2] ?? "");
  const { value: owner, error } = useLoad(async () => {
    if (!secret) return null;
    await identify();
    return api.post<LinkOwner>("/links/owner", { secret, table });
  }, [secret]);
  if (!secret || !(owner || error)) return null;
  const Offer = link ? SignIn : TakeSeat;
  return (
    <Dialog title={t(link ? "arrival.link" : "arrival.claim")} onClose={dropSecret}>
      {owner ? <Offer secret={secret} owner={owner} /> : <p role="alert">{inWords(error)}</p>}
    </Dialog>
  );
}

function SignIn({ secret, owner }: Props) {
  if (owner.is_caller) return <p>{t("arrival.link.own", { name: owner.name })}</p>;
  return (
    <>
      <p>{t("arrival.link.question", { name: owner.name })}</p>
      <Replacing>
        <Agreement label={t("arrival.link")} action={() => api.post("/sessions", { secret }).then(startAfresh)} />
      </Replacing>
    </>
  );
}

function TakeSeat({ secret, owner }: Props) {
  const [asksName] = useState(needsName);
  const [name, setName] = useState(owner.name);
  const takeSeat = async () => {
    if (asksName) await enrol(name);
    await api.post(`${location.pathname}/claim`, { secret });
    // A claimed seat keeps its name until its player gives another.
    if (name !== owner.name) await api.patch("/me", { name });
    startAfresh();
  };
  return (
    <Agreement label={t("arrival.claim")} action={takeSeat}>
      <p>{t("arrival.claim.question", { name: owner.name })}</p>
      {asksName && <NameField value={name} onChange={setName} />}
    </Agreement>
  );
}

function startAfresh() {
  dropSecret();
  location.reload();
}
