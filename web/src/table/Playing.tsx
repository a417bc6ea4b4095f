import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { refreshBadge } from "../alerts/badge";
import type { LiveTable } from "../api/live";
import type { GameModule } from "../games/types";
import { say, t } from "../locales";
import { RecoveryOffer } from "../player/Recovery";
import { useHint } from "../replay/useHint";
import { callPlayer } from "../shell/alerts";
import type { Tool } from "../shell/Page";
import { RulesDialog } from "../shell/Rules";
import { NextGameAtTable } from "../slow/NextGame";
import { Banners } from "./Banners";
import { BoardHost, toLookAt } from "./BoardHost";
import { TurnClock } from "./Clock";
import { Curtain, useCurtain } from "./Curtain";
import { useTable } from "./context";
import type { Frame } from "./frames";
import { useLesson } from "./Lesson";
import { markTurn } from "./Log";
import { Outcome, OutcomeButtons, ReplayLink } from "./Outcome";
import { Panel, usePanel, usePanelTools } from "./Panel";
import { asCounted, verdict } from "./results/standing";
import { Stage } from "./Stage";
import { mayStandIn, StandInQuestion } from "./StandIn";
import { Status } from "./Status";
import { awaitedSeats, ownSeats } from "./seats";
import type { Seat } from "./turn";
import { useControls } from "./useControls";

const MOST_ANNOUNCED = 12;

interface Props {
  game: GameModule;
  frame: Frame;
  behind: boolean;
}

/** A table whose game has started. */
export function Playing({ game, frame, behind }: Props) {
  const { table, answer, live, names, screen } = useTable();
  const [panel, setPanel] = usePanel();
  const [reading, setReading] = useState(false);
  const lesson = useLesson(game);
  const [folded, setFolded] = useState(screen);
  const [standingIn, standIn] = useState<number | null>(null);
  const curtain = useCurtain(frame.view);
  const curtained = curtain.down && !lesson;

  const own = answer.status === "playing" ? ownSeats(answer) : [];
  const reads = lesson?.highlight.length === 0;
  const playable = live && !reads && !behind && !curtained && own.includes(frame.view.seat ?? -1);
  const result = behind ? null : answer.result;
  const view = useMemo(() => {
    if (!playable) return toLookAt(asCounted(frame.view, result));
    return lesson ? { ...frame.view, can_take_back: false } : frame.view;
  }, [frame.view, playable, !lesson, result]);
  const seat = useMemo(() => seatAt(table), [table]);
  const whyNot = (move: string) => table.whyNot(move);
  const controls = useControls({ seat, frame: { ...frame, view }, names, whyNot, objection: lesson?.objection });
  const position = { view, guide: frame.guide, names };
  const hint = useHint(game, position, frame.step, controls);

  const title = t(`${answer.game}.title`);
  const awaited = answer.status === "playing" && awaitedSeats(answer).length > 0;
  const yourTurn = live && awaited && !behind;
  useCall(awaited && !behind, title);

  const rules: Tool = { icon: "rules", label: t("rules"), action: "rules", onClick: () => setReading(true) };
  const panels = usePanelTools(panel, setPanel);
  return (
    <Stage
      title={yourTurn ? `● ${t("turn.yours")} · ${title}` : title}
      heading={title}
      tools={[...panels, rules].filter(({ action }) => !(curtained && action === "log"))}
      strip={lesson ? lesson.strip : result && answer.seats.length > 0 ? <RecoveryOffer /> : <Banners />}
      aside={
        <>
          {result && <Outcome {...{ game, position, result, folded }} onFold={() => setFolded(true)} />}
          {panel && !(curtained && panel === "log") && (
            <Panel {...{ panel, view, curtained }} onClose={() => setPanel(null)} />
          )}
        </>
      }
    >
      <div class="table" data-step={frame.step} data-busy={controls.busy || behind || !live || !!lesson?.busy}>
        {curtained ? (
          <Curtain view={view} onLift={curtain.lift} />
        ) : (
          <BoardHost
            game={game}
            position={position}
            recent={frame.recent}
            highlight={(lesson ?? hint).highlight}
            controls={controls}
            takesMoves={own.length > 0}
            status={<Status view={view} />}
            buttons={
              result ? (
                <OutcomeButtons folded={folded} onToggle={() => setFolded(!folded)} />
              ) : lesson ? (
                lesson.button
              ) : (
                !behind && <NextGameAtTable />
              )
            }
            standIn={mayStandIn(answer) ? standIn : undefined}
            instruction={lesson?.instruction ?? hint.advice}
            scripted={!!lesson}
            extras={
              <>
                {!lesson && own.length > 0 && hint.button}
                {result ? <ReplayLink /> : <TurnClock />}
                {result && !behind && <NextGameAtTable />}
              </>
            }
          />
        )}
      </div>
      <div class="visually-hidden" aria-live="polite" data-announcer>
        {!curtained && frame.recent.slice(-MOST_ANNOUNCED).map((entry) => <p key={entry}>{say(entry, names)}</p>)}
        {result && screen && <p>{verdict(result, names, null)}</p>}
      </div>
      {standingIn !== null && <StandInQuestion seat={standingIn} onClose={() => standIn(null)} />}
      {reading && <RulesDialog game={game} view={view} onClose={() => setReading(false)} />}
    </Stage>
  );
}

function seatAt(table: LiveTable): Seat {
  const now = () => {
    const { view, guide, step = null } = table.value.answer ?? {};
    if (!view || !guide) throw new Error("The game has not started");
    return { view, guide, step };
  };
  const send = (move: string) => {
    markTurn(table, now().view);
    return table.send(move);
  };
  return { now, send, undo: () => table.undo() };
}

/** Call the player when their turn comes, but not for the turn that they find on arriving. */
function useCall(yourTurn: boolean, title: string): void {
  const before = useRef(yourTurn);
  useEffect(() => {
    if (yourTurn && !before.current) callPlayer(t("turn.yours"), title);
    if (yourTurn !== before.current) void refreshBadge();
    before.current = yourTurn;
  }, [yourTurn]);
}
