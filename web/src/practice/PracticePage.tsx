import { api } from "../api/client";
import type { GamePractice, Practice, PuzzleSet } from "../api.gen";
import { say, t } from "../locales";
import { loadCoached } from "../replay/words";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import "./practice.css";

async function load() {
  const { games } = await api.get<Practice>("/practice");
  await Promise.all(games.map(({ game }) => loadCoached(game)));
  return games;
}

/** For each game, the puzzles, where the player's points go, and one thing to practise. */
export function PracticePage() {
  const { value: games, ...loading } = useLoad(load);
  return (
    <Page title={t("puzzles")}>
      <h1>{t("puzzles")}</h1>
      {!games && <Unloaded {...loading} />}
      <div class="columns">
        {games?.map((practice) => (
          <section key={practice.game} class="card stack practice" data-game={practice.game}>
            <h2>{t(`${practice.game}.title`)}</h2>
            <Puzzles kind="shipped" {...practice.shipped} />
            <Puzzles kind="own" {...practice.own} />
            <Losses {...practice} />
          </section>
        ))}
      </div>
    </Page>
  );
}

function Puzzles({ kind, total, solved, next }: PuzzleSet & { kind: "shipped" | "own" }) {
  return (
    <div class="row">
      <div class="grow">
        <h3>{t(`puzzles.${kind}`)}</h3>
        <p class="muted">{total > 0 ? t("puzzles.progress", { solved, total }) : t("puzzles.none")}</p>
      </div>
      {next && (
        <a class="button primary" data-action={kind} href={`/puzzles/${next}`}>
          {t("puzzles.solve")}
        </a>
      )}
    </div>
  );
}

function Losses({ game, reviewed, losses, advice }: GamePractice) {
  const named = losses.filter(({ topic }) => topic);
  const [worst] = named;
  return (
    <>
      <h3>{t("puzzles.losses")}</h3>
      {reviewed === 0 && (
        <p class="muted">
          {t("puzzles.losses.unreviewed")} <a href="/replays">{t("replays")}</a>
        </p>
      )}
      {reviewed > 0 && <p class="muted">{t(worst ? "puzzles.losses.help" : "puzzles.losses.none", { reviewed })}</p>}
      {worst && (
        <ul class="losses plain-list">
          {named.map(({ topic, points, turns }) => (
            <li key={topic} style={{ "--share": `${(100 * points) / (worst.points || 1)}%` }}>
              <span>{t(`${game}.topic.${topic}`)}</span>
              <span class="muted">{t("puzzles.losses.turns", { turns })}</span>
              <b>{(points / reviewed).toFixed(1)}</b>
            </li>
          ))}
        </ul>
      )}
      {worst && advice && (
        <div class="callout">
          <h3>{t("puzzles.practise", { topic: t(`${game}.topic.${worst.topic}`) })}</h3>
          <p>{say(advice)}</p>
        </div>
      )}
    </>
  );
}
