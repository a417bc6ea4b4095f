import "./tournaments.css";

export { ListPage } from "./ListPage";
export { NewPage } from "./NewPage";
export { ScreenPage } from "./ScreenPage";
export { TournamentPage } from "./TournamentPage";
