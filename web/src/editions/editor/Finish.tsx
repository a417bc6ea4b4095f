/** The editor's last step: name the edition, and then save it, try it or download it. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { EditionFile, EditionList, ListedEdition, TableAnswer } from "../../api.gen";
import { PassphraseField } from "../../lobby/tableFields";
import { t } from "../../locales";
import { enrol, me } from "../../player/me";
import { useAction } from "../../shell/actions";
import { Icon } from "../../shell/Icon";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { makeTheClubs, pathOf } from "../listing";
import { type Draft, draftsOf, isSaved } from "./drafts";
import { Mistakes, useFigure, useValidity } from "./fields";
import type { EditorForm } from "./types";

interface Props {
  game: string;
  list: EditionList;
  form: EditorForm;
  draft: Draft;
  /** The links to the steps of each kind. */
  unchecked: VNode[];
  faulty: VNode[];
  others: VNode[];
  reload(): void;
}

export function Finish({ game, list, form, draft, unchecked, faulty, others, reload }: Props) {
  const owner = useStore(me)?.role === "owner";
  const [name, setName] = useFigure<string>("name");
  const [passphrase, setPassphrase] = useState("");
  const { run, busy, complaint } = useAction();
  const validity = useValidity("name");
  const { figures, checked, saved } = draft;
  const stored = list.editions.find(({ id }) => id === saved?.id);
  const replaced = stored && (stored.kind === "saved" || owner) ? saved : undefined;
  const isTheClubs = stored?.id === list.default;

  const save = async (over?: Draft["saved"]) => {
    await enrol(t("name.guest"));
    const edition = over
      ? await api.put<ListedEdition>(pathOf(game, over), { figures, checked, digest: over.digest })
      : await api.post<ListedEdition>(`/editions/${game}`, { figures, checked, passphrase: passphrase || null });
    draftsOf(game).link(draft, edition);
    return edition;
  };
  const adopt = async () => makeTheClubs(game, await save(replaced));
  const tryOut = async () => {
    await enrol(t("name.guest"));
    const table = {
      game,
      edition: figures,
      options: form.trial,
      seats: ["human", "easy"],
      practice: true,
      hints: true,
    };
    const { id } = await api.post<TableAnswer>("/tables", { ...table, passphrase: passphrase || null });
    navigate(`/tables/${id}`);
  };
  const download = async () => {
    const { text } = await api.post<EditionFile>(`/editor/${game}/write`, { figures, checked });
    const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement("a"), { href, download: `${name.trim()}.toml` }).click();
  };
  const button = (action: string, deed: () => Promise<unknown>, look = "") => (
    <button
      type="button"
      class={`button ${look}`}
      data-action={action}
      disabled={faulty.length > 0 || "aria-invalid" in validity}
      aria-busy={busy}
      onClick={() => run(deed)}
    >
      {t(`editor.${action}`)}
    </button>
  );
  const storing = (deed: () => Promise<unknown>) => () => deed().finally(reload);

  return (
    <>
      <div class="field">
        <label class="field">
          <span>{t("editor.name")}</span>
          <input
            value={name}
            maxLength={200}
            {...validity}
            onInput={({ currentTarget }) => setName(currentTarget.value, { typed: true })}
          />
        </label>
        <Mistakes at={["name"]} />
      </div>
      <Links words={t("editor.finish.faulty")} links={faulty} look="complaint" />
      <Links words={t("editor.finish.unchecked")} links={unchecked} look="callout" />
      <PassphraseField value={passphrase} onChange={setPassphrase} />
      <div class="row">
        {button(
          "save",
          storing(() => save(replaced)),
          "primary",
        )}
        {replaced && button("save_as_new", storing(save))}
        {owner && !isTheClubs && button("adopt", storing(adopt))}
      </div>
      {complaint}
      <p class="save-state" role="status">
        {stored && isSaved(draft) ? (
          <>
            <Icon name="check" /> {t(`editor.saved.${isTheClubs ? "default" : stored.kind}`)}
          </>
        ) : (
          t("editor.unsaved")
        )}
      </p>
      <div class="row">
        {button("try", tryOut)}
        {button("download", download)}
      </div>
      <Links words={t("editor.finish.others")} links={others} look="other-steps" />
    </>
  );
}

function Links({ words, links, look }: { words: string; links: VNode[]; look: string }) {
  if (links.length === 0) return null;
  return (
    <div class={`step-links ${look}`}>
      <p>{words}</p>
      <div class="row">{links}</div>
    </div>
  );
}
