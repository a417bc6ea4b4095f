import type { ComponentType } from "preact";

/** An edition as it is being edited. Where a number belongs there may be text, which the engine will complain of. */
export type Figures = Record<string, unknown>;

/** One screen of the editor. Its words are `<game>.editor.<name>` and `<game>.editor.<name>.help`. */
export interface Step {
  /** For figures that are our own, the engine's name for that part. */
  name: string;
  /** The figures that it edits, as dotted keys. */
  keys: string[];
  Fields: ComponentType;
}

/** What a game's folder gives the editor. */
export interface EditorForm {
  steps: Step[];
  /** The CSS class under which the game's pieces are drawn. */
  art: string;
  /** The options of a trial game, which should bring every figure into play. */
  trial?: Record<string, boolean | string>;
}
