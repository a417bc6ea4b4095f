import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { followAlerts } from "./alerts/follow";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";
import { followSettings } from "./shell/settings";
import { guardTaps } from "./shell/taps";
import { followUpgrades } from "./shell/upgrades";

followSettings();
followLinks();
guardTaps();
followUpgrades();
followAlerts();
// `old-browser.js` removes it where the page would not work.
const root = document.getElementById("app");
if (root) render(<App />, root);
