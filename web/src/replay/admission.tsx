import { useState } from "preact/hooks";
import { PassphraseField } from "../lobby/tableFields";
import { t } from "../locales";
import { enrol, me } from "../player/me";
import { NameField } from "../player/NameField";

/** The `fields` that a form needs before the server will keep anything. `admit` resolves to the passphrase. */
export function useAdmission() {
  const [stranger] = useState(!me.value);
  const [name, setName] = useState("");
  const [passphrase, setPassphrase] = useState("");
  const fields = (
    <>
      {stranger && <NameField value={name} fallback={t("name.guest")} onChange={setName} />}
      <PassphraseField value={passphrase} onChange={setPassphrase} />
    </>
  );
  const admit = async () => {
    await enrol(name.trim() || t("name.guest"));
    return passphrase || null;
  };
  return { fields, admit };
}
