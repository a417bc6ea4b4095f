/** The recovery code: making one, being reminded to, and signing in with it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { RecoveryCode } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { GraveButton, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { Unloaded } from "../shell/Page";
import { remembered, useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { identify, loadDevices, me } from "./me";
import "./player.css";

/** The player who has answered the offer after a game with "Not now". */
const declined = remembered("serai.recovery", { player: "" });

/** `make` asks the server for a code, and `shown` is to be rendered: the dialog that shows it. */
function useNewCode(onDone: () => void) {
  const [code, setCode] = useState<string | null>(null);
  const make = async (replace = false) => {
    setCode((await api.post<RecoveryCode>("/me/recovery-code", { replace })).code);
  };
  const close = () => {
    setCode(null);
    onDone();
  };
  const shown = code && (
    <Dialog title={t("recovery")} onClose={close}>
      <p>{t("recovery.write", { site: location.host })}</p>
      <p class="recovery-code" translate={false}>
        {code}
      </p>
      <p class="muted">{t("recovery.once")}</p>
      <button type="button" class="button primary" onClick={close}>
        {t("recovery.written")}
      </button>
    </Dialog>
  );
  return { make, shown };
}

/** The profile's part. */
export function RecoverySection({ madeAt, onChange }: { madeAt: number | null; onChange(): void }) {
  const { make, shown } = useNewCode(onChange);
  const { run, complaint } = useAction();
  return (
    <section class="stack">
      <h3>{t("recovery")}</h3>
      {madeAt === null ? (
        <>
          <p class="callout">{t("recovery.none")}</p>
          <button type="button" class="button" onClick={() => run(make)}>
            {t("recovery.make")}
          </button>
        </>
      ) : (
        <div class="row">
          <p class="grow muted">{t("recovery.made", { date: dateOf(madeAt) })}</p>
          <GraveButton
            label={t("recovery.replace")}
            question={t("recovery.replace.question")}
            action={() => make(true)}
          />
        </div>
      )}
      {complaint}
      {shown}
    </section>
  );
}

/** Says whether this device's player could come back to it. The `children`, which let it go, wait for that warning. */
export function WayBack({ children }: { children: ComponentChildren }) {
  const { value, ...loading } = useLoad(loadDevices);
  const { make, shown } = useNewCode(loading.reload);
  const { run, complaint } = useAction();
  if (!value) return <Unloaded {...loading} />;
  const name = me.value?.name;
  return (
    <>
      {value.recovery_code_at === null ? (
        <>
          <p class="complaint">{t(value.devices.length > 1 ? "way_back.devices" : "way_back.none", { name })}</p>
          <button type="button" class="button" onClick={() => run(make)}>
            {t("recovery.make")}
          </button>
        </>
      ) : (
        <p class="callout">{t("way_back.code", { name })}</p>
      )}
      {complaint}
      {shown}
      {children}
    </>
  );
}

/** Its `children` sign another player in. If this device is a player already, a warning comes first. */
export function Replacing({ children }: { children: ComponentChildren }) {
  const player = useStore(me);
  if (!player) return <>{children}</>;
  return (
    <>
      <p>{t("sign_in.replaces", { name: player.name })}</p>
      <WayBack>{children}</WayBack>
    </>
  );
}

/** For the strip, at the end of a game. It shows until the player has a code, or has declined one. */
export function RecoveryOffer() {
  const player = useStore(me)?.id;
  const isDue = useStore(declined).player !== player && !!player;
  const { value, reload } = useLoad(async () => (isDue ? loadDevices() : null), [isDue]);
  const { make, shown } = useNewCode(reload);
  const { run, failure } = useAction();
  if (!isDue || value?.recovery_code_at !== null) return null;
  return (
    <div class="banner recovery-offer">
      <p role="status">{failure ?? t("recovery.offer")}</p>
      <button type="button" class="button primary" onClick={() => run(make)}>
        {t("recovery.make")}
      </button>
      <button type="button" class="button small quiet" onClick={() => declined.set({ player })}>
        {t("recovery.decline")}
      </button>
      {shown}
    </div>
  );
}

/** Signs in by a code. It asks again who this browser is, as another tab may have made it a player. */
export function RecoverDialog({ onClose }: { onClose(): void }) {
  const [code, setCode] = useState("");
  const { run, complaint } = useAction();
  useLoad(identify);
  const recover = async () => {
    await api.post("/sessions/recovery", { code });
    location.reload();
  };
  return (
    <Dialog title={t("sign_in")} onClose={onClose}>
      <Form onSubmit={() => run(recover)}>
        <p>{t("sign_in.help")}</p>
        <label class="field">
          <span>{t("recovery")}</span>
          <input
            value={code}
            required
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <Replacing>
          {complaint}
          <button type="submit" class="button primary">
            {t("sign_in")}
          </button>
        </Replacing>
      </Form>
    </Dialog>
  );
}
