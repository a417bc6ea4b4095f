import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { ReplayAnswer, ReplayList, ReplaySummary, TableList } from "../api.gen";
import { loadGames } from "../games";
import { Tables } from "../home/Tables";
import { listOf, t } from "../locales";
import { me } from "../player/me";
import { PlayOn } from "../positions/PlayOn";
import { GraveButton, useAction } from "../shell/actions";
import { FileField, Form } from "../shell/fields";
import { readUpload } from "../shell/files";
import { Page, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { useAdmission } from "./admission";
import { FEW } from "./context";
import { namesIn } from "./words";

async function load() {
  const [uploads, own] = await Promise.all([
    me.value && api.get<ReplayList>("/replays"),
    me.value && api.get<TableList>("/me/tables"),
    loadGames(),
  ]);
  return { uploads: uploads?.replays ?? [], finished: own?.tables.filter(({ status }) => status === "over") ?? [] };
}

/** The player's finished games and uploads, and the way to upload another. */
export function Library() {
  const { value, ...loading } = useLoad(load);
  return (
    <Page title={t("replays")} width="narrow">
      <h1>{t("replays")}</h1>
      <Upload />
      <PlayOn />
      {!value && <Unloaded {...loading} />}
      {value && (
        <Tables title={t("replay.finished")} tables={value.finished} under="/replays" onDropped={loading.reload} />
      )}
      {!!value?.uploads.length && (
        <section class="stack">
          <h2>{t("replay.uploads")}</h2>
          <ul class="card plain-list ruled">
            {value.uploads.map((upload) => (
              <Uploaded key={upload.id} upload={upload} onDeleted={loading.reload} />
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

function Upload() {
  const [file, setFile] = useState<File>();
  const { fields, admit } = useAdmission();
  const { run, busy, complaint, dismiss } = useAction();
  const choose = (chosen?: File) => {
    setFile(chosen);
    dismiss();
  };
  const send = async (chosen: File) => {
    const body = { ...(await readUpload(chosen)), passphrase: await admit() };
    navigate(`/replays/${(await api.post<ReplayAnswer>("/replays", body)).id}`);
  };
  return (
    <Form class="card stack" onSubmit={() => file && run(() => send(file))}>
      <h2>{t("replay.upload")}</h2>
      <p class="muted">{t("replay.upload.help")}</p>
      <FileField label={t("replay.upload.file")} required onChange={choose} />
      {fields}
      {complaint}
      <button type="submit" class="button primary" data-action="upload" aria-busy={busy}>
        {t("outcome.replay")}
      </button>
    </Form>
  );
}

function Uploaded({ upload, onDeleted }: { upload: ReplaySummary; onDeleted(): void }) {
  const names = namesIn(upload);
  return (
    <li class="row">
      <div class="grow">
        <a href={`/replays/${upload.id}`}>{t(`${upload.game}.title`)}</a>
        <p class="muted">{names.length > FEW ? t("players.count", { count: names.length }) : listOf(names)}</p>
      </div>
      <GraveButton
        label={t("replay.delete")}
        question={t("replay.delete.question")}
        action={() => api.delete(`/replays/${upload.id}`).then(onDeleted)}
      />
    </li>
  );
}
