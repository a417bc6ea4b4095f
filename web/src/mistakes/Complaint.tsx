/** Why a request was refused. For a file or a form, that is every mistake in it, each after its place. */

import { inWords, Refused } from "../api/client";
import { loadGame } from "../games";
import { type Message, say, t } from "../locales";
import { useLoad } from "../shell/useLoad";
import "./mistakes.css";

/** One thing that is wrong in what was sent. */
export interface Mistake extends Message {
  /** The keys, and the indexes from 0, that lead to it. */
  place: (string | number)[];
  /** The same place as a player would name it. */
  where: Message[];
  /** For an illegal move, what the rules say against it. */
  because?: Message;
}

export const mistakesOf = (error: unknown) =>
  error instanceof Refused ? ((error.why.params.mistakes ?? []) as Mistake[]) : [];

export function Complaint({ error }: { error: unknown }) {
  const mistakes = mistakesOf(error);
  const words = useLoad(() => loadWords(mistakes), [error]);
  if (!mistakes.length || words.error)
    return (
      <p class="complaint" role="alert">
        {inWords(error)}
      </p>
    );
  if (!words.value) return null;
  return (
    <div class="complaint mistakes" role="alert" ref={reveal}>
      <p>{t("mistakes.heading")}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
      <ul tabIndex={0}>
        {mistakes.map((mistake, index) => (
          <li key={index} data-mistake={mistake.code}>
            {mistake.where.length > 0 && <b>{placeInWords(mistake)}</b>}
            {say(mistake)}
            {mistake.because && t("mistakes.because", { reason: say(mistake.because) })}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The list comes below a form's last button, which on a phone is below the screen. */
const reveal = (list: HTMLElement | null) => list?.scrollIntoView({ block: "nearest" });

/** The reason against an illegal move is in its game's words, unless it holds for every game. */
async function loadWords(mistakes: Mistake[]): Promise<boolean> {
  const source = mistakes.find(({ because }) => because)?.because?.code.split(".")[0];
  if (source && source !== "game") await loadGame(source);
  return true;
}

/** A file's keys stay as they are typed in it. Those of a player on a score pad take the names of its fields. */
function placeInWords({ place, where }: Mistake): string {
  const onPad = (step: Message) => place[0] === "players" && step.code === "place.key";
  const steps = where.map((step) => say(onPad(step) ? { ...step, code: `mistakes.field.${step.params.key}` } : step));
  return t("mistakes.place", { place: steps.join(" › ") });
}
