import type { Occupant, TableAnswer } from "../api.gen";
import { t } from "../locales";

const SEAT_COLOURS = 6;

/** A seat's colour, which is readable as text on the page's surfaces. Always show it with the name. */
export const seatColour = (seat: number) => `var(--seat-${seat % SEAT_COLOURS})`;

/** Each seat's name. Those that would be the same are numbered. */
export function namesOf(players: Occupant[]): string[] {
  return numbered(players.map(({ kind, name, level }) => (kind === "bot" ? t(`bot.${level}`) : (name ?? ""))));
}

/** The server's name for a forgotten player, which it numbers as it does any other. */
const FORGOTTEN = /^Former player(?=( \(\d+\))?$)/;

export const inOwnLanguage = (name: string) => name.replace(FORGOTTEN, () => t("player.forgotten"));

export function numbered(given: string[]): string[] {
  const names = given.map(inOwnLanguage);
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
}

/** Whether a player can take back a seat that a bot plays for this reason. */
export const canReturn = (absence: Occupant["absence"] | undefined) =>
  absence === "timed_out" || absence === "handed_over";

/** The caller's seats that no bot is playing. */
export const ownSeats = ({ seats, players }: TableAnswer) => seats.filter((seat) => !players[seat]?.absence);

/** The caller's seats that they have not given up, with those in which a bot only stands in. */
export const keptSeats = ({ seats, players }: TableAnswer) =>
  seats.filter((seat) => !players[seat]?.absence || canReturn(players[seat]?.absence));

/** The caller's own seats that are to move. */
export const awaitedSeats = (answer: TableAnswer) =>
  ownSeats(answer).filter((seat) => answer.view?.to_act.includes(seat));

/** When the first clock of these seats runs out, if any runs. */
export function firstDeadline(players: Occupant[], seats: number[]): number | null {
  const deadlines = seats.flatMap((seat) => players[seat]?.deadline ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** A player's place and score. One who played alone has no place. */
export function placing(rank: number | undefined, players: number, score: number | undefined): string {
  return t(players === 1 ? "score.alone" : "results.outcome", { rank, players, score });
}

const lettersOf = (name: string) => [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);

const widthOf = (letter: string) => (/[\u2e80-\uffef]|\p{Extended_Pictographic}/u.test(letter) ? 2 : 1);

/** The leading letters that fit in a width, of which a Chinese character or an emoji takes two. */
function fitting(letters: string[], width: number): string[] {
  let used = 0;
  return letters.filter((letter) => {
    used += widthOf(letter);
    return used <= width;
  });
}

const fits = (name: string, width: number) => fitting(lettersOf(name), width).join("") === name;

/**
 * The names cut to about `width` Latin letters, and still all different: "Alexand…", or else "Stro…t 2" with its end
 * kept, or else with its seat's number. A numbered name first loses its middle: "Easy 1". Show them whole, on one line.
 */
export function shortNames(names: string[], width: number): string[] {
  const cut = (name: string, end: (letters: string[]) => string) => {
    if (fits(name, width)) return name;
    const letters = lettersOf(name);
    const tail = end(letters);
    const room = width - 1 - lettersOf(tail).reduce((sum, letter) => sum + widthOf(letter), 0);
    return `${fitting(letters, Math.max(2, room)).join("").trimEnd()}…${tail}`;
  };
  const abridged = (name: string) => {
    const brief = name.replace(/^(\S+) .+ (\d+)$/, "$1 $2");
    // The space is narrow, so it is not counted.
    return brief !== name && !fits(name, width) && fits(brief, width + 1) ? brief : cut(name, () => "");
  };
  const lastOf = (letters: string[]) => fitting(letters.toReversed(), 2).reverse().join("").trim();
  const ends = [lastOf, (_: string[], seat: number) => String(seat + 1)];
  return ends.reduce(
    (short, end) =>
      short.map((name, seat) =>
        short.indexOf(name) === short.lastIndexOf(name) ? name : cut(names[seat] ?? "", (all) => end(all, seat)),
      ),
    names.map(abridged),
  );
}
