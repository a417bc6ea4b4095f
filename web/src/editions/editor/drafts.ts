/** The edition that is being edited, with its undo history. The browser keeps one for each game. */

import type { ListedEdition, OpenedEdition } from "../../api.gen";
import { remembered, type Store } from "../../shell/store";
import type { Figures } from "./types";

export interface Draft {
  /** The same through all the changes to one edition. */
  begun: number;
  figures: Figures;
  checked: string[];
  /** The step on show. With none, it is the first that is unchecked. */
  step?: string;
  /** The edition on the server that saving replaces, and what it held then. */
  saved?: { id: string; digest: string; contents: string };
}

interface History {
  past: Draft[];
  now: Draft | null;
  future: Draft[];
}

const MOST_UNDONE = 100;

const contentsOf = ({ figures, checked }: OpenedEdition) => JSON.stringify([figures, checked.toSorted()]);

export const isSaved = (draft: Draft) => draft.saved?.contents === contentsOf(draft);

/** Both sides of a change open on the step where it was made, so that undoing and redoing it can be seen. */
const atStepOf = (other: Draft, draft: Draft) => (other.begun === draft.begun ? { ...draft, step: other.step } : draft);

class Drafts {
  readonly history: Store<History>;
  /** The field that the last change was typed in. A run of typing there is undone as one. */
  private typingIn?: string;

  constructor(game: string) {
    this.history = remembered<History>(`serai.draft.${game}`, { past: [], now: null, future: [] });
  }

  /** Undo brings back the draft that this replaces. */
  begin({ figures, checked }: OpenedEdition, saved?: ListedEdition): void {
    const draft = { begun: Date.now(), figures, checked };
    this.push(draft);
    if (saved) this.link(draft, saved);
  }

  change(changes: Partial<Draft>, typingIn?: string): void {
    const { now } = this.history.value;
    if (!now) return;
    if (typingIn && typingIn === this.typingIn) this.history.update({ now: { ...now, ...changes } });
    else this.push({ ...now, ...changes });
    this.typingIn = typingIn;
  }

  show(step: string): void {
    const { now } = this.history.value;
    if (now) this.move({ now: { ...now, step } });
  }

  undo(): void {
    const { past, now, future } = this.history.value;
    const earlier = past.at(-1);
    if (now && earlier)
      this.move({ past: past.slice(0, -1), now: earlier, future: [atStepOf(earlier, now), ...future] });
  }

  redo(): void {
    const { past, now, future } = this.history.value;
    const [later, ...rest] = future;
    if (now && later) this.move({ past: [...past, atStepOf(later, now)], now: later, future: rest });
  }

  /** Note that a draft was saved. Undoing a change does not undo that. */
  link(sent: Draft, { id, digest }: ListedEdition): void {
    const saved = { id, digest, contents: contentsOf(sent) };
    this.rewrite((draft) => (draft.begun === sent.begun ? { ...draft, saved } : draft));
  }

  unlink(id: string): void {
    this.rewrite((draft) => (draft.saved?.id === id ? { ...draft, saved: undefined } : draft));
  }

  private push(draft: Draft): void {
    const { past, now } = this.history.value;
    this.move({ past: now ? [...past, now].slice(-MOST_UNDONE) : past, now: draft, future: [] });
  }

  private move(changes: Partial<History>): void {
    this.typingIn = undefined;
    this.history.update(changes);
  }

  private rewrite(changed: (draft: Draft) => Draft): void {
    const { past, now, future } = this.history.value;
    this.history.set({ past: past.map(changed), now: now && changed(now), future: future.map(changed) });
  }
}

const byGame = new Map<string, Drafts>();

export function draftsOf(game: string): Drafts {
  const drafts = byGame.get(game) ?? new Drafts(game);
  byGame.set(game, drafts);
  return drafts;
}
