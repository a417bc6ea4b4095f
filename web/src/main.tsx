import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";
import { followSettings } from "./shell/settings";
import { guardTaps } from "./shell/taps";

followSettings();
followLinks();
guardTaps();
render(<App />, document.getElementById("app") as HTMLElement);
