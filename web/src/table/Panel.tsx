/** The log, the chat and the players: beside the board where there is room, and else over it. */

import { useState } from "preact/hooks";
import type { View } from "../games/types";
import { t } from "../locales";
import { Segments } from "../shell/fields";
import { Icon } from "../shell/Icon";
import type { Tool } from "../shell/Page";
import { Sheet } from "../shell/Sheet";
import { media, remembered, useStore } from "../shell/store";
import { Notes } from "../slow/Notes";
import { Chat, useUnread } from "./Chat";
import { Log } from "./Log";
import { Players } from "./Players";
import { TableTools } from "./tools";
import "./panel.css";

type Name = "log" | "chat" | "players";

/** With more players than this, their list would bury the table's tools. */
const CROWD = 8;

const roomBeside = media("(width >= 1660px)");

const habit = remembered<{ docked: Name | null }>("serai.panel", { docked: innerWidth >= 1700 ? "log" : null });

/** The panel that is open. One that stands beside the board is open again at the next table. */
export function usePanel(): [Name | null, (panel: Name | null) => void] {
  const [panel, setPanel] = useState(roomBeside.value ? habit.value.docked : null);
  const choose = (chosen: Name | null) => {
    setPanel(chosen);
    if (roomBeside.value) habit.set({ docked: chosen });
  };
  return [panel, choose];
}

/** The header's buttons for the three panels. */
export function usePanelTools(panel: Name | null, onChoose: (panel: Name | null) => void): Tool[] {
  const tool = (name: Name) => ({
    label: t(name),
    action: name,
    pressed: panel === name,
    onClick: () => onChoose(panel === name ? null : name),
  });
  return [
    { icon: "history", ...tool("log") },
    { icon: "chat", count: useUnread(), ...tool("chat") },
    { icon: "people", ...tool("players") },
  ];
}

/** The chat, and for a player their notes beside it. A seat that is behind the curtain shows no notes. */
function ChatAndNotes({ seat }: { seat: number | null }) {
  const [shown, show] = useState<"chat" | "notes">("chat");
  if (seat === null) return <Chat />;
  const options = (["chat", "notes"] as const).map((each): [typeof shown, string] => [each, t(each)]);
  return (
    <>
      <Segments bare label={t("notes.or_chat")} value={shown} options={options} onChange={show} />
      {shown === "chat" ? <Chat /> : <Notes seat={seat} />}
    </>
  );
}

interface Props {
  panel: Name;
  view: View;
  curtained: boolean;
  onClose(): void;
}

export function Panel({ panel, view, curtained, onClose }: Props) {
  const crowded = view.players > CROWD;
  const content = {
    log: <Log view={view} />,
    chat: <ChatAndNotes seat={curtained ? null : view.seat} />,
    players: (
      <div class="people stack">
        {crowded && <TableTools />}
        <Players />
        {!crowded && <TableTools />}
      </div>
    ),
  }[panel];
  if (!useStore(roomBeside)) {
    return (
      <Sheet title={t(panel)} onClose={onClose}>
        {content}
      </Sheet>
    );
  }
  return (
    <section class="stage-aside panel" aria-label={t(panel)}>
      <div class="row">
        <h2 class="grow">{t(panel)}</h2>
        <button type="button" class="button quiet" aria-label={t("close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {content}
    </section>
  );
}
