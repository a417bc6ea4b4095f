/** A seat's private notes, which save themselves. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, Refused } from "../api/client";
import type { PrivateNote } from "../api.gen";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import { useTable } from "../table/context";
import "./slow.css";

const SAVES_AFTER = 500;

export function Notes({ seat }: { seat: number }) {
  const path = `${useTable().table.path}/note`;
  const { value, ...loading } = useLoad(() => api.get<PrivateNote>(`${path}?seat=${seat}`), [path, seat]);
  return value ? <Editor key={seat} {...{ path, seat }} first={value} /> : <Unloaded {...loading} />;
}

/** Where two devices have both changed a note, no line of either is lost. */
function merged(theirs: string, mine: string): string {
  const lines = theirs.split("\n");
  return [...lines, ...mine.split("\n").filter((line) => !lines.includes(line))].join("\n");
}

function Editor({ path, seat, first }: { path: string; seat: number; first: PrivateNote }) {
  const note = useRef({ typed: first.text, saved: first.text, revision: first.revision }).current;
  const [text, setText] = useState(first.text);
  const { queue, failure } = useAction();
  const type = (typed: string) => {
    note.typed = typed;
    setText(typed);
  };
  const send = async (): Promise<void> => {
    const { typed, saved, revision } = note;
    if (typed === saved) return;
    try {
      note.revision = (await api.put<PrivateNote>(path, { seat, text: typed, revision })).revision;
      note.saved = typed;
    } catch (error) {
      if (!(error instanceof Refused && error.why.code === "server.note_changed")) throw error;
      const theirs = await api.get<PrivateNote>(`${path}?seat=${seat}`);
      Object.assign(note, { saved: theirs.text, revision: theirs.revision });
      type(merged(theirs.text, note.typed));
      await send();
    }
  };
  const save = () => void (note.typed !== note.saved && queue(send));
  useEffect(() => {
    const timer = setTimeout(save, SAVES_AFTER);
    return () => clearTimeout(timer);
  }, [text]);
  useLayoutEffect(() => {
    const warn = (event: Event) => note.typed !== note.saved && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      save();
    };
  }, []);
  const state = text !== note.saved ? "notes.saving" : text ? "notes.saved" : "notes.private";
  return (
    <div class="private-notes">
      <textarea
        aria-label={t("notes.text")}
        dir="auto"
        maxLength={first.limit}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={save}
      />
      <p class="muted" role={failure ? "alert" : undefined}>
        {failure ?? t(state)}
      </p>
    </div>
  );
}
