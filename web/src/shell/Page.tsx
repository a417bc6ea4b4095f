import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { inWords } from "../api/client";
import { t } from "../locales";
import { Icon, type IconName } from "./Icon";
import { SettingsDialog } from "./SettingsDialog";
import type { Loading } from "./useLoad";
import "./page.css";

interface Props {
  /** For the browser's tab. */
  title?: string;
  /** More buttons for the header. */
  actions?: ComponentChildren;
  /** `narrow` for a form or a text. */
  width?: "narrow" | "normal";
  children?: ComponentChildren;
}

/** The frame of every page. */
export function Page({ title, actions, width = "normal", children }: Props) {
  const [setting, setSetting] = useState(false);
  useTitle(title);
  return (
    <div class={`page ${width}`}>
      <header class="page-header">
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" width="28" height="28" />
          <span>Serai</span>
        </a>
        <div class="header-actions">
          {actions}
          <HeaderButton icon="settings" label={t("settings")} action="settings" onClick={() => setSetting(true)} />
        </div>
      </header>
      <main>{children}</main>
      {setting && <SettingsDialog onClose={() => setSetting(false)} />}
    </div>
  );
}

/** Name the browser's tab. */
export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Serai` : "Serai";
  }, [title]);
}

/** One of the header's buttons. */
export interface Tool {
  icon: IconName;
  label: string;
  /** A stable name for tests: `[data-action="…"]`. */
  action: string;
  /** How many things in there are new. */
  count?: number;
  pressed?: boolean;
  onClick(): void;
}

/** On a phone it shows only its icon. */
export function HeaderButton({ icon, label, action, count, pressed, onClick }: Tool) {
  return (
    <button
      type="button"
      class="button quiet header-button"
      data-action={action}
      aria-pressed={pressed}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span class="header-label">{label}</span>
      {!!count && <span class="badge accent">{count}</span>}
    </button>
  );
}

/** What stands in for something that has not loaded: a sign of life, or the cause and a way to try again. */
export function Unloaded({ error, reload }: Omit<Loading<unknown>, "value">) {
  if (!error) return <p class="unloaded loading muted">{t("loading")}</p>;
  return (
    <div class="unloaded stack">
      <p role="alert">{inWords(error)}</p>
      <button type="button" class="button" onClick={reload}>
        {t("retry")}
      </button>
    </div>
  );
}

export function Missing({ title = t("missing.title"), text = t("missing.text") }: { title?: string; text?: string }) {
  return (
    <Page title={title} width="narrow">
      <div class="unloaded stack">
        <h1>{title}</h1>
        <p>{text}</p>
        <a class="button primary" href="/">
          {t("home")}
        </a>
      </div>
    </Page>
  );
}
