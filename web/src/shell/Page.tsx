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
  /** The page's `h1`, for a page that keeps it in the header to save room. */
  heading?: string;
  /** More buttons for the header. */
  actions?: ComponentChildren;
  /** `narrow` for a form or a text, and `full` for a board. */
  width?: "narrow" | "normal" | "full";
  children?: ComponentChildren;
}

/** The frame of every page. */
export function Page({ title, heading, actions, width = "normal", children }: Props) {
  const [setting, setSetting] = useState(false);
  useLayoutEffect(() => {
    document.title = title ? `${title} · Serai` : "Serai";
  }, [title]);
  return (
    <div class={`page ${width}`}>
      <header class="page-header">
        <a class="brand" href="/">
          <img src="/icon.svg" alt={heading ? t("home") : ""} width="28" height="28" />
          {!heading && <span>Serai</span>}
        </a>
        {heading && <h1>{heading}</h1>}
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

interface ButtonProps {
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
export function HeaderButton({ icon, label, action, count, pressed, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="button quiet header-button"
      data-action={action}
      aria-pressed={pressed}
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

export function Missing({ text = t("missing.text") }: { text?: string }) {
  return (
    <Page title={t("missing.title")} width="narrow">
      <div class="unloaded stack">
        <h1>{t("missing.title")}</h1>
        <p>{text}</p>
        <a class="button primary" href="/">
          {t("home")}
        </a>
      </div>
    </Page>
  );
}
