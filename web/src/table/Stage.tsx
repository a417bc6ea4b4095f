/** The frame of a page with a board: one screen that never scrolls. */

import { type ComponentChildren, createContext } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { HeaderButton, type Tool, useTitle } from "../shell/Page";
import { navigate } from "../shell/router";
import { SettingsDialog } from "../shell/SettingsDialog";
import { Sheet } from "../shell/Sheet";
import { media, useStore } from "../shell/store";
import "./stage.css";

const cramped = media("(width < 1000px), (height < 480px)");

/** Where the prompt bar is drawn. */
export const PromptSlot = createContext<HTMLElement | null>(null);

interface Props {
  /** For the browser's tab. */
  title: string;
  heading: string;
  /** The header's buttons. A small screen shows the first, and has a menu of the others. */
  tools: Tool[];
  /** One strip beside the prompt, for a lesson's text, a notice or a replay's transport. */
  strip?: ComponentChildren;
  /** What stands at the board's side, such as the result. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Stage({ title, heading, tools, strip, aside, children }: Props) {
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [open, setOpen] = useState<"menu" | "settings" | null>(null);
  const close = () => setOpen(null);
  useTitle(title);

  const settings: Tool = {
    icon: "settings",
    label: t("settings"),
    action: "settings",
    onClick: () => setOpen("settings"),
  };
  const home: Tool = { icon: "home", label: t("home"), action: "home", onClick: () => navigate("/") };
  const inMenu = [...tools.slice(1), settings, home];
  const count = inMenu.reduce((sum, tool) => sum + (tool.count ?? 0), 0);
  const menu: Tool = { icon: "menu", label: t("menu"), action: "menu", count, onClick: () => setOpen("menu") };
  const shown = useStore(cramped) ? [menu, ...tools.slice(0, 1)] : [...tools, settings];

  return (
    <main class="stage">
      <div class="stage-brand">
        <a class="brand" href="/">
          <img src="/icon.svg" alt={t("home")} width="28" height="28" />
        </a>
        <h1>{heading}</h1>
      </div>
      <div class="stage-tools">
        {shown.map((tool) => (
          <HeaderButton key={tool.action} {...tool} />
        ))}
      </div>
      <div class="stage-strip">{strip}</div>
      <div class="stage-prompt" ref={setSlot} />
      <div class="stage-board">{slot && <PromptSlot.Provider value={slot}>{children}</PromptSlot.Provider>}</div>
      {aside}
      {open === "menu" && <Menu title={heading} tools={inMenu} onClose={close} />}
      {open === "settings" && <SettingsDialog onClose={close} />}
    </main>
  );
}

function Menu({ title, tools, onClose }: { title: string; tools: Tool[]; onClose(): void }) {
  const choose = (tool: Tool) => {
    onClose();
    tool.onClick();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stage-menu">
        {tools.map((tool) => (
          <button key={tool.action} type="button" class="button" data-action={tool.action} onClick={() => choose(tool)}>
            <Icon name={tool.icon} />
            {tool.label}
            {!!tool.count && <span class="badge accent">{tool.count}</span>}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
