import { games } from "../api/catalogue";
import { ChosenRules } from "../editions/ChosenRules";
import { loadGame } from "../games";
import { t } from "../locales";
import { Missing, Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";

async function load(name: string) {
  return (await games()).games.some((game) => game.name === name) ? loadGame(name) : null;
}

/** A game's rules, or one of its own pages. */
export function GamePage({ name, page }: { name: string; page: string }) {
  const { value: game, ...loading } = useLoad(() => load(name), [name]);
  if (game === undefined) {
    return (
      <Page>
        <Unloaded {...loading} />
      </Page>
    );
  }
  const Content = new Map(Object.entries({ rules: game?.Rules, ...game?.pages })).get(page);
  if (!Content) return <Missing />;
  const [title, subject] = [t(`${name}.title`), t(page === "rules" ? "rules" : `${name}.page.${page}`)];
  return (
    <Page title={`${subject} · ${title}`} width="narrow">
      <div>
        <h1>{title}</h1>
        <h2 class="subject">{subject}</h2>
      </div>
      {game && page === "rules" ? <ChosenRules name={name} game={game} /> : <Content />}
    </Page>
  );
}
