/** The log, the chat and the players: beside the board where there is room, and else in a dialog. */

import { useState } from "preact/hooks";
import type { View } from "../games/types";
import { t } from "../locales";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { HeaderButton } from "../shell/Page";
import { media, remembered, useStore } from "../shell/store";
import { Chat, useUnread } from "./Chat";
import { Log } from "./Log";
import { Players } from "./Players";
import { TableTools } from "./tools";
import "./panel.css";

type Name = "log" | "chat" | "players";

/** With more players than this, their list would bury the table's tools. */
const CROWD = 8;

const roomBeside = media("(width >= 1200px)");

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

export function PanelButtons({ panel, onChoose }: { panel: Name | null; onChoose(panel: Name | null): void }) {
  const unread = useUnread();
  const button = (name: Name) => ({
    label: t(name),
    action: name,
    pressed: panel === name,
    onClick: () => onChoose(panel === name ? null : name),
  });
  return (
    <>
      <HeaderButton icon="log" {...button("log")} />
      <HeaderButton icon="chat" count={unread} {...button("chat")} />
      <HeaderButton icon="people" {...button("players")} />
    </>
  );
}

export function Panel({ panel, view, onClose }: { panel: Name; view: View; onClose(): void }) {
  const crowded = view.players > CROWD;
  const content = {
    log: <Log view={view} />,
    chat: <Chat />,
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
      <Dialog title={t(panel)} onClose={onClose}>
        {content}
      </Dialog>
    );
  }
  return (
    <section class="panel" aria-label={t(panel)}>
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
