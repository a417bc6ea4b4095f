import { useMemo } from "preact/hooks";
import { say, t } from "../locales";
import { BoardHost, toLookAt } from "../table/BoardHost";
import { asCounted, forfeitsIn, type Standing, verdict } from "../table/results/standing";
import { useReplay } from "./context";
import { type Decision, decisionOf, turnAt } from "./decisions";
import { NextMistake } from "./NextMistake";
import { Reasons } from "./Reasons";
import type { Mode } from "./reel";
import { costOf, Grade, hasBetter } from "./words";

/** The board as it was, with the move that came next and what the coach makes of it. */
export function Watching() {
  const { reel, shown, game, names, review, result } = useReplay();
  const counted = shown.at === reel.outline.length ? result : null;
  const view = useMemo(() => toLookAt(asCounted(shown.view, counted)), [shown]);
  const position = { view, guide: shown.guide, names };
  const step = reel.outline.steps.find((each) => each.position === shown.at);
  const known = step && step.seat === view.seat ? [step.move] : [];
  const decision = decisionOf(reel.outline, review, turnAt(reel.outline, shown.at));
  const improvable = decision && hasBetter(decision.turn) ? decision : null;
  const better = reel.value.mode === "better" && reel.arrived && improvable?.at === shown.at ? improvable : null;
  const latest = view.log.at(-1);
  const standing: Standing | null =
    counted ?? (view.result && { ...view.result, places: view.result.ranks, forfeited: [], ending: "played_out" });
  const forfeits = standing && forfeitsIn(standing, names);

  const headline = () => {
    if (!step) return standing ? verdict(standing, names, null) : t("replay.end");
    const name = names[step.seat];
    if (better) return `${name}: ${costOf(better.turn)}`;
    return known.length > 0 ? `${name}: ${game.describe(step.move, position)}` : t("replay.to_move", { name });
  };
  const status = (
    <>
      {decision && !decision.turn.forced && <Grade grade={decision.turn.grade} />} {headline()}
      {forfeits && <small>{forfeits}</small>}
      {latest && !better && !forfeits && (
        <small aria-hidden="true">{t("replay.just_before", { move: say(latest, names) })}</small>
      )}
    </>
  );
  const advice = better && (
    <Reasons
      key={shown.at}
      verdict={{ ...better.turn, played: better.played, best: better.best }}
      kind="played"
      game={game}
      position={position}
    />
  );
  return (
    <div class="table watching" data-busy={!reel.arrived} data-at={shown.at}>
      <BoardHost
        game={game}
        position={position}
        recent={shown.recent}
        highlight={better ? better.best : known}
        status={status}
        onlooker
        extras={<NextMistake />}
        buttons={improvable ? <Study decision={improvable} showing={!!better} /> : step && <TryAny {...step} />}
      />
      {advice}
    </div>
  );
}

/** In a view of another seat's, it first turns to the mover's. */
function TryAny({ position, seat }: { position: number; seat: number }) {
  const { reel } = useReplay();
  return (
    <button type="button" class="button" data-action="try" onClick={() => reel.visit(position, seat, "retry")}>
      {t("replay.try")}
    </button>
  );
}

function Study({ decision: { at, turn }, showing }: { decision: Decision; showing: boolean }) {
  const { reel } = useReplay();
  const enter = (mode: Mode) => () => reel.visit(at, turn.seat, mode);
  return (
    <>
      <button type="button" class="button" data-action="retry" onClick={enter("retry")}>
        {t("replay.retry")}
      </button>
      <button
        type="button"
        class="button last"
        data-action="better"
        aria-pressed={showing}
        onClick={enter(showing ? "watch" : "better")}
      >
        {t("replay.show_better")}
      </button>
    </>
  );
}
