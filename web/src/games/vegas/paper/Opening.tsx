import { useState } from "preact/hooks";
import { gameInfo } from "../../../api/catalogue";
import { api } from "../../../api/client";
import { PassphraseField } from "../../../lobby/tableFields";
import { t } from "../../../locales";
import { useEdition } from "../../../paper/editions";
import { Stepper } from "../../../paper/Stepper";
import { enrol } from "../../../player/me";
import { useAction } from "../../../shell/actions";
import { Form } from "../../../shell/fields";
import { navigate } from "../../../shell/router";
import { useLoad } from "../../../shell/useLoad";

const USUAL_PLAYERS = 3;

export const useMostPlayers = () => useLoad(() => gameInfo("vegas")).value?.max_players ?? 1;

/** The form that opens a dealer or a shared pad, and goes to it. */
export function Opening({ kind }: { kind: "pad" | "dealer" }) {
  const edition = useEdition("vegas", { warns: true });
  const [players, setPlayers] = useState(USUAL_PLAYERS);
  const [passphrase, setPassphrase] = useState("");
  const { run, busy, complaint } = useAction();
  const open = async () => {
    await enrol(t("name.guest"));
    const { id } = await api.post<{ id: string }>(`/paper/${kind}s`, { players, passphrase, ...edition.request });
    navigate(`/${kind}s/${id}`);
  };
  return (
    <Form onSubmit={() => run(open)}>
      <p>{t(`paper.open.${kind}.help`)}</p>
      {edition.field}
      <div class="row">
        <Stepper label={t("paper.players")} value={players} least={1} most={useMostPlayers()} onChange={setPlayers} />
      </div>
      <PassphraseField value={passphrase} onChange={setPassphrase} />
      {complaint}
      <button type="submit" class="button primary" disabled={!edition.figures} aria-busy={busy}>
        {t(`paper.open.${kind}`)}
      </button>
    </Form>
  );
}

export const NewDealer = () => <Opening kind="dealer" />;
