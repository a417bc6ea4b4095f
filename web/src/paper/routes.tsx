/** The pages of a real table. Each is fetched when it is first needed. */

import { loadGame } from "../games";
import { fetched } from "../shell/fetched";

const vegas = async () => (await Promise.all([import("../games/vegas/paper"), loadGame("vegas")]))[0];

export const PAPER_ROUTES = {
  "/results/new": fetched(async () => (await import("./RecordPage")).RecordPage),
  "/results/:id": fetched(async () => (await import("./ResultPage")).ResultPage),
  "/pads/:id": fetched(async () => (await vegas()).SharedPad),
  "/dealers/:id": fetched(async () => (await vegas()).DealerPage),
};
