import { useState } from "preact/hooks";
import { serverInfo } from "../api/catalogue";
import { api } from "../api/client";
import { t } from "../locales";
import { Agreement, dropSecret } from "../player/Agreement";
import { enrol, me, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { Dialog } from "../shell/Dialog";
import { address } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";

/** What an invitation to the club does, once its holder agrees. */
export function Invited() {
  const fragment = new URLSearchParams(useStore(address).hash.slice(1));
  const kind = ["owner", "join"].find((each) => fragment.get(each));
  return kind ? <Offer kind={kind} secret={fragment.get(kind) ?? ""} /> : null;
}

function Offer({ kind, secret }: { kind: string; secret: string }) {
  const club = useLoad(serverInfo).value?.club;
  const [asksName] = useState(needsName);
  const [name, setName] = useState("");
  const accept = async () => {
    if (asksName) await enrol(name);
    await api.post("/me/role", { secret });
    history.replaceState(null, "", kind === "owner" ? "/admin" : "/");
    location.reload();
  };
  return (
    <Dialog title={club?.name ?? t(`club.${kind}`)} onClose={dropSecret}>
      <Agreement label={t(`club.${kind}`)} action={accept}>
        <p>{t(`club.${kind}.text`)}</p>
        {asksName ? <NameField value={name} onChange={setName} /> : <p>{t("club.as", { name: me.value?.name })}</p>}
      </Agreement>
    </Dialog>
  );
}
