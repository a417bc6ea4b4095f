import { useState } from "preact/hooks";
import { serverInfo } from "../api/catalogue";
import { api } from "../api/client";
import { t } from "../locales";
import { enrol, me, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { address, navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";

const dropSecret = () => navigate(location.pathname, { replace: true });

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
  const { run, complaint } = useAction();
  const accept = async () => {
    if (asksName) await enrol(name);
    await api.post("/me/role", { secret });
    history.replaceState(null, "", kind === "owner" ? "/admin" : "/");
    location.reload();
  };
  return (
    <Dialog title={club?.name ?? t(`club.${kind}`)} onClose={dropSecret}>
      <Form onSubmit={() => run(accept)}>
        <p>{t(`club.${kind}.text`)}</p>
        {asksName ? <NameField value={name} onChange={setName} /> : <p>{t("club.as", { name: me.value?.name })}</p>}
        {complaint}
        <div class="row end">
          <button type="button" class="button" onClick={dropSecret}>
            {t("cancel")}
          </button>
          <button type="submit" class="button primary" data-action="agree">
            {t(`club.${kind}`)}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
