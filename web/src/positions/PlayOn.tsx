import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { PlayOn as Request, TableAnswer } from "../api.gen";
import { t } from "../locales";
import { useAdmission } from "../replay/admission";
import { useAction } from "../shell/actions";
import { FileField, Form, Select, Switch } from "../shell/fields";
import { readUpload } from "../shell/files";
import { navigate } from "../shell/router";

/** The game is not known until the file is read, so only the levels that need no rating are offered. */
const LEVELS = ["easy", "strong", "master"] as const;

/** Opens a practice game against bots at a position file. */
export function PlayOn() {
  const [file, setFile] = useState<File>();
  const [others, setOthers] = useState<(typeof LEVELS)[number]>("strong");
  const [hints, setHints] = useState(true);
  const { fields, admit } = useAdmission();
  const { run, busy, complaint, dismiss } = useAction();
  const choose = (chosen?: File) => {
    setFile(chosen);
    dismiss();
  };
  const start = async (chosen: File) => {
    const request: Request = { ...(await readUpload(chosen)), others, hints, passphrase: await admit() };
    navigate(`/tables/${(await api.post<TableAnswer>("/positions/tables", request)).id}`);
  };
  return (
    <Form class="card stack play-on" onSubmit={() => file && run(() => start(file))}>
      <h2>{t("position.play")}</h2>
      <p class="muted">{t("position.play.help")}</p>
      <FileField label={t("position.file")} name="position" required onChange={choose} />
      <Select
        label={t("replay.branch.level")}
        value={others}
        options={LEVELS.map((level) => [level, t(`level.${level}`)])}
        onChange={setOthers}
      />
      <Switch label={t("new.hints")} checked={hints} onChange={setHints} />
      {fields}
      {complaint}
      <button type="submit" class="button primary" data-action="play-on" aria-busy={busy}>
        {t("new.start")}
      </button>
    </Form>
  );
}
