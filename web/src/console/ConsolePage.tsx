import type { FunctionComponent } from "preact";
import { t } from "../locales";
import { Missing, Page } from "../shell/Page";
import { Club } from "./Club";
import { Log } from "./Log";
import { Players } from "./Players";
import { Results, Tables } from "./Tables";
import "./console.css";

const TABS = new Map<string, FunctionComponent>([
  ["club", Club],
  ["players", Players],
  ["tables", Tables],
  ["results", Results],
  ["log", Log],
]);

export function ConsolePage({ tab }: { tab: string }) {
  const Tab = TABS.get(tab);
  if (!Tab) return <Missing />;
  return (
    <Page title={t("console")} width="narrow">
      <h1>{t("console")}</h1>
      <nav class="console-tabs" aria-label={t("console")}>
        {[...TABS.keys()].map((name) => (
          <a key={name} href={`/admin/${name}`} aria-current={name === tab ? "page" : undefined}>
            {t(`console.tab.${name}`)}
          </a>
        ))}
      </nav>
      <Tab />
    </Page>
  );
}
