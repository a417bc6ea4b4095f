/** The pages that are reached by a link of their own. */

export { DealerPage } from "./DealerPage";
export { SharedPad } from "./SharedPad";
