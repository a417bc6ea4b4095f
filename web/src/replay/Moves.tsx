import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { language, say } from "../locales";
import { seatColour } from "../table/seats";
import { FEW, useReplay } from "./context";
import { turnAt } from "./decisions";
import { centre } from "./scrolling";
import { Grade, periodOf } from "./words";

/** Each turn's sentences: what the log tells of its seat's moves, from its start until that seat's next turn. */
export function useStory(): (() => string)[][] {
  const { reel, shown, game, names } = useReplay();
  return useMemo(() => {
    const steps = new Map(reel.outline.steps.map((step) => [step.position, step]));
    const ends = new Map<number, number>();
    const backwards = reel.outline.turns.toReversed().map(({ seat, parts }) => {
      const { log_index = 0, move = "" } = steps.get(parts[0]?.[0] ?? 0) ?? {};
      const told = shown.log.slice(log_index, ends.get(seat)).filter((each) => each.seat === seat && each.params.move);
      ends.set(seat, log_index);
      const untold = () => `${names[seat]}: ${game.describe(move, { ...shown, names })}`;
      return told.length > 0 ? told.map((entry) => () => say(entry, names)) : [untold];
    });
    return backwards.reverse();
  }, [shown.log, language()]);
}

export function Told({ lines }: { lines: (() => string)[] }) {
  return (
    <span class="told">
      {lines.map((line) => (
        <span key={line}>{line()}</span>
      ))}
    </span>
  );
}

/** Every turn with its grade. In a crowd, one player's. */
export function Moves() {
  const { reel, shown, names, review, focus, showBoard } = useReplay();
  const story = useStory();
  const current = turnAt(reel.outline, shown.at);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => centre(list.current?.parentElement, "[aria-current=true]"), [current]);

  let named = "";
  return (
    <ol ref={list} class="moves plain-list">
      {reel.outline.turns.map(({ seat, parts }, index) => {
        if (names.length > FEW && seat !== focus) return null;
        const judged = review?.moves[index];
        const visit = () => {
          reel.visit(parts[0]?.[0] ?? 0, seat);
          showBoard();
        };
        const period = periodOf(reel.outline, index);
        const begins = period !== named;
        named = period;
        return (
          <li key={index} style={{ "--seat": seatColour(seat) }}>
            {begins && <h2>{period}</h2>}
            <button type="button" aria-current={index === current} onClick={visit}>
              <Told lines={story[index] ?? []} />
              {judged && !judged.forced && <Grade grade={judged.grade} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
