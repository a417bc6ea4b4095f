/** The list of a game's editions, with all that the player may do with each. */

import { api } from "../api/client";
import type { EditionList, ListedEdition, OpenedEdition, PlayersEditions } from "../api.gen";
import { t } from "../locales";
import { me } from "../player/me";
import { GraveButton, useAction } from "../shell/actions";
import { readUpload } from "../shell/files";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { draftsOf, isSaved } from "./editor/drafts";
import { defaultIn, ownersPathOf, pathOf } from "./listing";

interface Props {
  game: string;
  list: EditionList;
  reload(): void;
}

function edit(game: string, edition: OpenedEdition, saved?: ListedEdition): void {
  draftsOf(game).begin(edition, saved);
  navigate(`/editions/${game}/edit`);
}

function copy(game: string, { kind, name, figures, checked }: ListedEdition): void {
  const named =
    kind === "built_in" ? t("editions.my_box") : t("editions.copy_of", { name: [...name].slice(0, 50).join("") });
  edit(game, { figures: { ...figures, name: named }, checked });
}

export function Shelf(props: Props) {
  const { game, list } = props;
  const owner = useStore(me)?.role === "owner";
  const { now: draft } = useStore(draftsOf(game).history);
  const unsaved = draft && !isSaved(draft);
  const { value: others } = useLoad(
    async () => (owner ? (await api.get<PlayersEditions>(`/admin/editions/${game}`)).editions : []),
    [game, list, owner],
  );
  const first = defaultIn(list);
  return (
    <>
      <div>
        <h1>{t(`${game}.title`)}</h1>
        <h2 class="subject">{t("editions")}</h2>
      </div>
      <section class="card stack">
        <p>{t("editions.intro")}</p>
        <div class="row">
          {unsaved && (
            <a class="button primary" href={`/editions/${game}/edit`}>
              {t("editions.continue")}
            </a>
          )}
          {first && (
            <button type="button" class={unsaved ? "button" : "button primary"} onClick={() => copy(game, first)}>
              {t("editions.enter")}
            </button>
          )}
        </div>
        {unsaved && <p class="muted">{t("editions.replaces")}</p>}
        <FileOpener game={game} />
      </section>
      <section class="card stack">
        <h2>{t("editions.to_pick")}</h2>
        <ul class="plain-list ruled">
          {list.editions.map((edition) => (
            <Entry key={edition.id} {...props} edition={edition} />
          ))}
        </ul>
        <p class="muted">{t("editions.limit", { limit: list.limit })}</p>
      </section>
      {!!others?.length && (
        <section class="card stack">
          <h2>{t("editions.of_players")}</h2>
          <ul class="plain-list ruled">
            {others.map((edition) => (
              <Entry key={edition.id} {...props} edition={edition} author={edition.author} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function FileOpener({ game }: { game: string }) {
  const { run, complaint } = useAction();
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    input.value = ""; // The same file may be chosen again, once it is corrected.
    if (file) edit(game, await api.post<OpenedEdition>(`/editor/${game}/read`, await readUpload(file)));
  };
  return (
    <>
      <label class="field">
        <span>{t("editions.open")}</span>
        <input type="file" onChange={({ currentTarget }) => run(() => open(currentTarget))} />
      </label>
      {complaint}
    </>
  );
}

function Entry({ game, list, reload, edition, author }: Props & { edition: ListedEdition; author?: string }) {
  const { run, complaint } = useAction();
  const { id, name, kind, digest, checked } = edition;
  const [path, owner] = [pathOf(game, edition), me.value?.role === "owner"];
  const mayChange = kind === "official" ? owner : kind === "saved" && author === undefined;
  const button = (words: string, onClick: () => void) => (
    <button type="button" class="button small" onClick={onClick}>
      {words}
    </button>
  );
  const ask = (request: () => Promise<unknown>) => () => run(() => request().then(reload));
  return (
    <li class="edition stack" data-edition={id}>
      <div class="row">
        <h3>{name}</h3>
        <span class="badge">{t(`editions.kind.${kind}`)}</span>
        {id === list.default && <span class="badge accent">{t("editions.default")}</span>}
      </div>
      <p class="muted">
        {author !== undefined && t("editions.by", { name: author })}{" "}
        {t(edition.rated ? "editions.is_rated" : "editions.is_unrated")}{" "}
        {kind !== "built_in" && t("editions.checked", { count: checked.length, all: list.assumed.length })}
      </p>
      <div class="row">
        {mayChange && button(t("editions.edit"), () => edit(game, edition, edition))}
        {button(t("editions.start_from"), () => copy(game, edition))}
        {author === undefined && (
          <a class="button small" href={`/games/${game}/rules?edition=${id}`}>
            {t("rules")}
          </a>
        )}
        {owner &&
          kind === "saved" &&
          button(
            t("editions.make_official"),
            ask(() => api.put(`${ownersPathOf(game, edition)}/official`, { digest })),
          )}
        {owner &&
          edition.rated &&
          id !== list.default &&
          button(
            t("editions.make_default"),
            ask(() => api.put(`${ownersPathOf(game, edition)}/default`)),
          )}
        {owner && kind === "official" && (
          <GraveButton
            label={t("editions.withdraw")}
            question={t("editions.withdraw.question", { name })}
            action={() => api.delete(`${ownersPathOf(game, edition)}/official`).then(reload)}
          />
        )}
        {kind === "saved" && (
          <GraveButton
            label={t("editions.delete")}
            question={t("editions.delete.question", { name })}
            action={() =>
              api
                .delete(path)
                .then(() => draftsOf(game).unlink(id))
                .then(reload)
            }
          />
        )}
      </div>
      {complaint}
    </li>
  );
}
