import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, inWords, Refused } from "../api/client";
import type { MarkedAnswer, PuzzleAnswer } from "../api.gen";
import type { GameModule } from "../games/types";
import { say, t } from "../locales";
import { enrol } from "../player/me";
import { Advice, AdviceSlot } from "../replay/Advice";
import { Reasons } from "../replay/Reasons";
import { Trial, TrialBoard } from "../replay/Trial";
import { costOf, Grade, loadCoached, namesIn } from "../replay/words";
import { Missing, Page, type Tool, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { Stage } from "../table/Stage";
import "../replay/replay.css";

interface Loaded {
  puzzle: PuzzleAnswer;
  game: GameModule;
}

async function load(id: string): Promise<Loaded> {
  const puzzle = await api.get<PuzzleAnswer>(`/puzzles/${id}`);
  return { puzzle, game: await loadCoached(puzzle.view.game) };
}

export function PuzzlePage({ id }: { id: string }) {
  const { value, ...loading } = useLoad(() => load(id), [id]);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [tries, setTries] = useState(0);
  if (loading.error instanceof Refused) return <Missing text={inWords(loading.error)} />;
  if (!value) {
    return (
      <Page>
        <Unloaded {...loading} />
      </Page>
    );
  }
  const { view, replay, position } = value.puzzle;
  const tools: Tool[] = [{ icon: "back", label: t("puzzles"), action: "puzzles", onClick: () => navigate("/puzzles") }];
  if (replay) {
    const onClick = () => navigate(`/replays/${replay}?at=${position}&seat=${view.seat}`);
    tools.push({ icon: "review", label: t("replay.title"), action: "replay", onClick });
  }
  const heading = t(`${view.game}.title`);
  const strip = <div ref={setSlot} class="advice-slot" />;
  return (
    <AdviceSlot.Provider value={slot}>
      <Stage title={`${t("puzzles")} · ${heading}`} heading={heading} tools={tools} strip={strip}>
        <Solving key={tries} {...value} onAgain={() => setTries(tries + 1)} />
      </Stage>
    </AdviceSlot.Provider>
  );
}

function Solving({ puzzle, game, onAgain }: Loaded & { onAgain(): void }) {
  const { view, guide, number, period } = puzzle;
  const path = `/puzzles/${puzzle.id}`;
  const trial = useMemo(() => new Trial({ view, guide }, (moves) => api.post(`${path}/attempts`, { moves })), [puzzle]);
  const { moves, complete } = useStore(trial);
  const [givenUp, setGivenUp] = useState(false);
  const ended = complete || givenUp;
  const send = async () => {
    await enrol(t("name.guest"));
    return api.post<MarkedAnswer>(`${path}/answers`, { moves: complete ? moves : [] });
  };
  const { value: marked, error, reload } = useLoad(async () => (ended ? send() : undefined), [ended]);
  const onward = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => onward.current?.focus({ preventScroll: true }), [marked]);

  const names = namesIn(puzzle);
  if (number && view.seat !== null) names[view.seat] = t("puzzles.you");
  const title = [number ? t("puzzles.number", { number }) : t("puzzles.own"), period && say(period)];
  const status = marked ? <Mark {...marked} givenUp={givenUp} /> : error ? inWords(error) : t("replay.retry.judging");
  const extras = !ended && (
    <button type="button" class="button small" data-action="give-up" onClick={() => setGivenUp(true)}>
      {t("puzzles.give_up")}
    </button>
  );
  const buttons = (marked || !!error) && (
    <>
      <button type="button" class="button" data-action="retry" onClick={error ? reload : onAgain}>
        {t("replay.retry")}
      </button>
      {marked && (
        <a ref={onward} class="button primary" data-action="next-puzzle" href={`/puzzles/${marked.next ?? ""}`}>
          {t(marked.next ? "puzzles.next" : "puzzles.all")}
        </a>
      )}
    </>
  );
  const kind = complete && !marked?.right ? "tried" : number ? "tempting" : "played";
  return (
    <>
      <TrialBoard
        {...{ trial, game, names, status, extras, buttons }}
        at={puzzle.position}
        waiting={ended && !marked && !error}
        solution={marked && !marked.right ? marked.best : undefined}
      />
      {marked ? (
        <Reasons verdict={marked.verdict} kind={kind} game={game} position={{ view, guide, names }} />
      ) : (
        <Advice>
          <p class="advice-reason">{title.filter(Boolean).join(" · ")}</p>
          <p>{t("puzzles.task")}</p>
        </Advice>
      )}
    </>
  );
}

function Mark({ right, solved, verdict, givenUp }: MarkedAnswer & { givenUp: boolean }) {
  return (
    <>
      {!givenUp && <Grade grade={right ? "good" : verdict.grade} />}{" "}
      {right ? t("puzzles.right") : givenUp ? t("puzzles.given_up") : costOf(verdict)}
      {!solved && <small>{t("puzzles.returns")}</small>}
    </>
  );
}
