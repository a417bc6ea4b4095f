import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Me } from "../api.gen";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { HeaderButton, Unloaded } from "../shell/Page";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { HolidayButton } from "../slow/Holiday";
import { Devices, Links } from "./Devices";
import { Forget } from "./Forget";
import { isStillMe, loadDevices, me } from "./me";
import { NameField } from "./NameField";
import { RecoverDialog, RecoverySection } from "./Recovery";

/** The header's button: the player's name, which opens their profile, or for a stranger a way to sign in. */
export function ProfileButton() {
  const player = useStore(me);
  const [open, setOpen] = useState<"profile" | "sign-in" | null>(null);
  useLoad(isStillMe);
  const action = player ? "profile" : "sign-in";
  const close = () => setOpen(null);
  return (
    <>
      <HeaderButton
        icon="person"
        label={player?.name ?? t("sign_in")}
        action={action}
        onClick={() => setOpen(action)}
      />
      {open === "sign-in" && <RecoverDialog onClose={close} />}
      {open === "profile" && player && (
        <Dialog title={t("profile")} onClose={close}>
          <Profile player={player} onRecover={() => setOpen("sign-in")} />
        </Dialog>
      )}
    </>
  );
}

function Profile({ player, onRecover }: { player: Me; onRecover(): void }) {
  const { value, ...loading } = useLoad(async () => ((await isStillMe()) ? loadDevices() : null));
  useEffect(() => {
    addEventListener("focus", loading.reload);
    return () => removeEventListener("focus", loading.reload);
  }, []);
  return (
    <>
      <Rename player={player} />
      {value ? (
        <>
          <div class="row">
            <HolidayButton />
          </div>
          <RecoverySection madeAt={value.recovery_code_at} onChange={loading.reload} />
          <Devices devices={value.devices} onChange={loading.reload} />
        </>
      ) : (
        <Unloaded {...loading} />
      )}
      <Links links={player.links} onChange={loading.reload} />
      <Forget name={player.name} />
      <button type="button" class="button quiet" onClick={onRecover}>
        {t("sign_in.other")}
      </button>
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
