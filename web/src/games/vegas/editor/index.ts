/** Vegas's steps in the editor of editions. */

import type { EditorForm } from "../../../editions/editor/types";
import { CASINOS, EFFECTS } from "../shapes";
import { Cards } from "./Cards";
import { AirportStep, Casinos, Cranes, Pars, Stars } from "./city";
import { Projects, projectNames } from "./Projects";
import { Bank, Bonuses, Columns, Shows, Track } from "./score";
import "./editor.css";

const within = (table: string, keys: readonly string[]) => keys.map((key) => `${table}.${key}`);

export default {
  art: "vegas-art vegas-editor",
  steps: [
    { name: "cranes", keys: ["city.cranes"], Fields: Cranes },
    { name: "stars", keys: ["city.stars"], Fields: Stars },
    { name: "casinos", keys: [...within("city", CASINOS), "bank.casino"], Fields: Casinos },
    { name: "pars", keys: ["city.pars"], Fields: Pars },
    { name: "airport", keys: ["city.airport"], Fields: AirportStep },
    { name: "columns", keys: ["columns"], Fields: Columns },
    { name: "shows", keys: ["shows.left.values", "shows.right.values"], Fields: Shows },
    { name: "track", keys: ["ribbons.boxes"], Fields: Track },
    { name: "cards", keys: within("cards", EFFECTS), Fields: Cards },
    { name: "bonuses", keys: within("ribbons", ["refusal", "bonus_costs"]), Fields: Bonuses },
    { name: "bank", keys: within("bank", ["start", "loans", "penalty"]), Fields: Bank },
    { name: "projects", keys: within("projects", projectNames()), Fields: Projects },
  ],
} satisfies EditorForm;
