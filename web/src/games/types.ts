/**
 * What a game's folder gives the page, and what the page gives its board. The folder `games/<name>/` holds:
 *
 *     index.ts         exports a `GameModule` as its default
 *     Cover.tsx        exports the home page's picture as its default: a small SVG, 16 by 9
 *     locales/*.json   `en`, `zh-Hant` and `ja`
 *     coaching/locales the same for the coach's remarks, with `<name>.topic.<topic>`
 *
 * Besides the engine's codes, the catalogues name `<name>.title`, `.tagline`, `.option.<option>`,
 * `.option.<option>.<value>` (for an option that is no switch), `.preset.<preset>`, `.score.<line>`,
 * `.source.<line>` (for the coach's reasons) and `.secret.<kind>`.
 */

import type { ComponentType } from "preact";
import type { EditorForm } from "../editions/editor/types";
import type { Formats, Message, Params } from "../locales";

/** A game's own parts of the API's types. */
export interface Shapes {
  board: unknown;
  details: unknown;
  edition: unknown;
}

export interface LogEntry extends Message {
  seat: number | null;
}

export interface Result {
  scores: number[];
  ranks: number[];
  breakdown: Record<string, number>[];
  /** At a table, the seats that were given up. They rank last, and never win. */
  forfeited?: number[];
}

export interface View<S extends Shapes = Shapes> {
  game: string;
  players: number;
  options: Record<string, boolean | string>;
  edition: S["edition"];
  seat: number | null;
  to_act: number[];
  is_over: boolean;
  legal_moves: string[];
  can_take_back: boolean;
  board: S["board"];
  log_from: number;
  log: LogEntry[];
  result: Result | null;
}

export interface Guide<S extends Shapes = Shapes> {
  prompt: Message | null;
  committing: string[];
  details: S["details"];
}

export interface Position<S extends Shapes = Shapes> {
  /** It has the whole log. It has no legal moves whenever the board is only to be looked at. */
  view: View<S>;
  guide: Guide<S>;
  /** The players' names, by seat. */
  names: string[];
}

export interface BoardProps<S extends Shapes = Shapes> extends Position<S> {
  /** The log entries that came with this view: what to animate. */
  recent: LogEntry[];
  /** The log since this seat last moved, also after a curtain or a reload: what to mark as the rivals' last moves. */
  sinceMyMove: LogEntry[];
  /** Moves that are chosen but not yet in the view, as they await the confirmation or the server. Draw them. */
  pending: string[];
  /** Moves that a lesson, a hint or the coach points at. */
  highlight: string[];
  /** The milliseconds that a piece takes to move, as `--pace` says in CSS. Zero under reduced motion. */
  pace: number;
  /**
   * Play moves in order. One that ends the turn or reveals something stays pending until the player confirms it,
   * and a later call replaces it. Resolves to whether all were played.
   */
  play(...moves: string[]): Promise<boolean>;
  /** Play with no further question: for a button that is itself the turn's confirmation, or a choice after it. */
  commit(move: string): Promise<boolean>;
  /** Drop the move that awaits confirmation, or else take back the last step that the player chose. */
  takeBack(): Promise<boolean>;
  /** Show why a target is unavailable: the engine's refusal of a move, or a sentence of the board's own. */
  explain(why: { move: string } | { text: string } | Message): void;
  /** Open the rules at the element with this `data-topic`. */
  openRules(topic?: string): void;
  /** The viewer may be anyone, as in a replay, so the board must say whose seat it shows. */
  onlooker?: boolean;
  /** Only on the screen of a host who holds no seat: ask whether a bot is to stand in for this awaited seat. */
  standIn?(seat: number): void;
}

export interface TutorialStep {
  /** The key of what the step says. */
  text: string;
  params?: Params;
  /** A CSS selector for the part of the board that it speaks of, which is outlined. */
  spot?: string;
  /** What the learner, in seat 0, must play, forced steps included. With none, the step has a "Next" button. */
  moves?: string[];
  /** What the other seats then play. */
  replies?: { seat: number; move: string }[];
}

/** A guided first game. After its last step, bots take the other seats and the game goes on. */
export interface Tutorial {
  /** The record that it starts from, whose shuffles fix the deal. */
  record: { game: string; players: number; events: unknown[] };
  steps: TutorialStep[];
  /** By an edition's name, the steps for lessons that were begun while the record was on that edition. */
  earlier?: Map<string, TutorialStep[]>;
}

/** One of the hidden things that a replay reveals, as the engine's `secrets` name it. */
export interface PieceProps {
  kind: string;
  item: string;
}

/** One line of one seat's final score. */
export interface WorkingProps<S extends Shapes = Shapes> extends Position<S> {
  seat: number;
  /** A key of the result's `breakdown`. */
  line: string;
}

export interface RulesProps<S extends Shapes = Shapes> {
  view?: View<S>;
  /** Away from a table, the figures to show. With none, they are those of the page's built-in edition. */
  edition?: S["edition"];
  /** The edition's assumed parts that were checked against a box, and so have no †. */
  checked?: string[];
}

export interface GameModule<S extends Shapes = Shapes> {
  /** It fills a CSS size container named `board`, and never scrolls. Its one `PromptBar` is drawn outside that box. */
  Board: ComponentType<BoardProps<S>>;
  /** A legal move with its cost and result, for the confirmation, hints and the coach: "Buy a red base for 5". */
  describe(move: string, position: Position<S>): string;
  /** The illustrated rules, with headings from `h3` down. Away from a table there is no view. */
  Rules: ComponentType<RulesProps<S>>;
  Piece: ComponentType<PieceProps>;
  /** How a line of the final score came about, as a short phrase: "3 large × 5". */
  Working?: ComponentType<WorkingProps<S>>;
  tutorial: Tutorial;
  /** Fetches its steps in the editor of editions, whose words are in `editor/locales`. */
  editor?(): Promise<EditorForm>;
  /** Formats for placeholders, such as `asara.tile` for `{tile:asara.tile}`. */
  formats?: Formats;
  /** More pages, each at `/games/<name>/<page>` and titled by the message `<name>.page.<page>`. */
  pages?: Record<string, ComponentType>;
}
