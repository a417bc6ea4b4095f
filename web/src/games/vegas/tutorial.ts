/** The first seven rounds of a game for two, on a deal that lets each rule come up in turn. */

import type { Tutorial, TutorialStep } from "../types";
import type { Side } from "./shapes";
import record from "./tutorial.json";

/** The learner takes a pair and writes its number on a lot. Then comes the other seat's turn, which closes the round. */
type Round = [pair: number, number: number, lot: string, ...replies: string[]];

/** What the lesson plays and says on one sheet. */
interface Script {
  rounds: Record<"write" | "streak" | "casino" | "avenue" | "hotel" | "improve" | "bonus", Round>;
  show: { side: Side; points: number; debts: number };
  /** The first drive. The second goes east, past the casino. */
  drive: string;
}

const SERAI_2: Script = {
  rounds: {
    write: [1, 8, "A7", "write 3 B6", "improve fountain"],
    streak: [2, 10, "A8", "write 3 A5", "limo ne"],
    casino: [3, 11, "C8", "write 1 C2", "limo ee"],
    avenue: [1, 12, "D8", "write 1 C9", "crane A6"],
    hotel: [2, 10, "B8", "write 3 C4", "improve par4"],
    improve: [3, 12, "A9", "write 2 A6", "limo sw"],
    bonus: [1, 13, "A10", "write 2 A7", "improve vip"],
  },
  show: { side: "left", points: 4, debts: 2 },
  drive: "se",
};

/** No lesson starts on this sheet any more. Its deal is in the tables that did. */
const SERAI_1: Script = {
  rounds: {
    write: [1, 5, "A4", "write 2 A7", "improve par4"],
    streak: [2, 7, "A5", "write 3 B8", "improve large"],
    casino: [3, 5, "C4", "write 3 C3", "limo se"],
    avenue: [1, 4, "B4", "write 2 D7", "improve fountain"],
    hotel: [2, 6, "D4", "write 1 C7", "show right"],
    improve: [3, 9, "A6", "write 3 A6", "improve vip"],
    bonus: [1, 10, "A7", "write 3 A5", "show right"],
  },
  show: { side: "right", points: 4, debts: 3 },
  drive: "ee",
};

/** Its words may name the round's `number` and `lot`, and the lot's `avenue`. */
function step(name: string, [, number, lot]: Round, moves: string[], params = {}): TutorialStep {
  return { text: `vegas.lesson.${name}`, params: { number, lot, avenue: lot.slice(1), ...params }, moves };
}

function lastStep(name: string, round: Round, moves: string[], params = {}): TutorialStep {
  const [, , , ...replies] = round;
  return { ...step(name, round, moves, params), replies: replies.map((move) => ({ seat: 1, move })) };
}

const writing = ([pair, , lot]: Round) => `write ${pair} ${lot}`;

function stepsOf({ rounds, show, drive }: Script): TutorialStep[] {
  const { write, streak, casino, avenue, hotel, improve, bonus } = rounds;
  const [[, first], [, , site], [, printed]] = [write, hotel, bonus];
  return [
    { text: "vegas.lesson.welcome", spot: ".city-frame" },
    { text: "vegas.lesson.vote", spot: ".vegas-vote", moves: ["borrow"], replies: [{ seat: 1, move: "decline" }] },
    step("write", write, [writing(write)]),
    lastStep("ribbon", write, ["ribbon"]),
    step("streak", streak, [writing(streak)], { first }),
    lastStep("show", streak, [`show ${show.side}`], show),
    step("casino", casino, [writing(casino)]),
    lastStep("limo", casino, [`limo ${drive}`]),
    step("avenue", avenue, [writing(avenue)]),
    lastStep("crane", avenue, [`crane ${site}`], { site }),
    lastStep("hotel", hotel, [writing(hotel), "ribbon"]),
    lastStep("improve", improve, [writing(improve), "improve large"]),
    step("bonus", bonus, [`${writing(bonus)} +1`], { needed: printed + 1 }),
    lastStep("serve", bonus, ["limo ee"]),
    { text: "vegas.lesson.score", spot: ".vegas-score" },
    { text: "vegas.lesson.projects", spot: ".vegas-projects" },
  ];
}

export const tutorial: Tutorial = {
  record,
  steps: stepsOf(SERAI_2),
  earlier: new Map([["serai-1", stepsOf(SERAI_1)]]),
};
