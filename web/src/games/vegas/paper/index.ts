/** The pages for a game on paper, which a game on screen does not fetch. */

export { PrintPage } from "./BlankSheet";
export { DealerPage } from "./DealerPage";
export { NewDealer } from "./Opening";
export { ScorePad } from "./ScorePad";
export { SharedPad } from "./SharedPad";
