import type { Tutorial, TutorialStep } from "../types";
import record from "./tutorial.json";

/** `replies` are the other seat's turn, which closes the round. */
function step(name: string, moves?: string[], replies?: string[]): TutorialStep {
  return { text: `vegas.lesson.${name}`, moves, replies: replies?.map((move) => ({ seat: 1, move })) };
}

export const tutorial: Tutorial = {
  record,
  steps: [
    { ...step("welcome"), spot: ".city-frame" },
    { ...step("vote", ["borrow"], ["decline"]), spot: ".vegas-vote" },
    step("write", ["write 1 A4"]),
    step("ribbon", ["ribbon"], ["write 2 A7", "improve par4"]),
    step("streak", ["write 2 A5"]),
    step("show", ["show right"], ["write 3 B8", "improve large"]),
    step("casino", ["write 3 C4"]),
    step("limo", ["limo ee"], ["write 3 C3", "limo se"]),
    step("avenue", ["write 1 B4"]),
    step("crane", ["crane D4"], ["write 2 D7", "improve fountain"]),
    step("hotel", ["write 2 D4", "ribbon"], ["write 1 C7", "show right"]),
    step("improve", ["write 3 A6", "improve large"], ["write 3 A6", "improve vip"]),
    step("bonus", ["write 1 A7 +1"]),
    step("serve", ["limo ee"], ["write 3 A5", "show right"]),
    { ...step("score"), spot: ".vegas-score" },
    { ...step("projects"), spot: ".vegas-projects" },
  ],
};
