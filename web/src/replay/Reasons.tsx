/** Why a move is better: in short in the strip, and in full, with the next turns of both lines, over the board. */

import { useState } from "preact/hooks";
import type { Continuation, Judgement } from "../api.gen";
import type { GameModule, Position } from "../games/types";
import { listOf, say, t } from "../locales";
import { Sheet } from "../shell/Sheet";
import { seatColour } from "../table/seats";
import { Advice, Line } from "./Advice";
import { FEW } from "./context";
import { reasonsOf } from "./words";

interface Props {
  /** Its two lines start at the position. */
  verdict: Judgement;
  /** Whose the worse line is: the game's, the reader's, or nobody's, as in a puzzle that was solved. */
  kind: "played" | "tried" | "tempting";
  game: GameModule;
  position: Position;
}

export function Reasons({ verdict, kind, game, position }: Props) {
  const [reading, setReading] = useState(false);
  const { explanation } = verdict;
  const reasons = reasonsOf(verdict, position);
  const worse = <Line kind={kind} moves={verdict.played} game={game} position={position} />;
  const better = (
    <Line kind={kind === "tempting" ? "best" : "better"} moves={verdict.best} game={game} position={position} />
  );
  const why = (
    <button type="button" class="button small" data-action="why" onClick={() => setReading(true)}>
      {t("advice.why")}
    </button>
  );
  return (
    <>
      <Advice button={why}>
        {better}
        {kind !== "tempting" && <p>{reasons[0]}</p>}
      </Advice>
      {reading && (
        <Sheet title={t("advice.why")} onClose={() => setReading(false)}>
          <div class="reasons stack">
            <p>
              {worse}
              {better}
            </p>
            <ul>
              {reasons.map((reason) => (
                <li key={reason}>{reason}</li>
              ))}
            </ul>
            {explanation?.played && explanation.better && (
              <>
                <h3>{t("advice.next_turns")}</h3>
                <div class="continuations">
                  <NextTurns title={t("advice.after_yours")} line={explanation.played} position={position} />
                  <NextTurns title={t("advice.after_better")} line={explanation.better} position={position} />
                </div>
                <p class="muted">{t("advice.playouts", { count: explanation.playouts })}</p>
              </>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}

function NextTurns({ title, line, position }: { title: string; line: Continuation; position: Position }) {
  const { names, view } = position;
  const scores = line.scores.flatMap((score, seat) =>
    names.length <= FEW || seat === view.seat ? `${names[seat]}\u00a0${score}` : [],
  );
  return (
    <section>
      <h4>{title}</h4>
      <ol class="plain-list">
        {line.log.map((entry, index) => (
          <li key={index} style={entry.seat === null ? undefined : { "--seat": seatColour(entry.seat) }}>
            {say(entry, names)}
          </li>
        ))}
      </ol>
      <b>{t("advice.ends", { scores: listOf(scores) })}</b>
    </section>
  );
}
