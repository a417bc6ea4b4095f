import { games } from "../api/catalogue";
import { loadGame } from "../games";
import { loadCatalogue, t } from "../locales";
import { Missing, Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { Editor } from "./editor/Editor";
import { loadEditions } from "./listing";
import { Shelf } from "./Shelf";
import "./editions.css";

async function load(name: string) {
  if (!(await games()).games.some((game) => game.name === name)) return null;
  const [game, list] = await Promise.all([loadGame(name), loadEditions(name), loadCatalogue(`games/${name}/editor`)]);
  return game.editor ? { list, form: await game.editor() } : null;
}

export function EditionsPage({ name, editing }: { name: string; editing: boolean }) {
  const { value, ...loading } = useLoad(() => load(name), [name]);
  if (value === null) return <Missing />;
  if (!value || loading.error) {
    return (
      <Page>
        <Unloaded {...loading} />
      </Page>
    );
  }
  const title = `${t(editing ? "editor" : "editions")} · ${t(`${name}.title`)}`;
  return (
    <Page title={title} width={editing ? "normal" : "narrow"}>
      {editing ? (
        <Editor game={name} {...value} reload={loading.reload} />
      ) : (
        <Shelf game={name} list={value.list} reload={loading.reload} />
      )}
    </Page>
  );
}
