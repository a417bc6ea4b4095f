import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { Segments } from "../shell/fields";
import { useReplay } from "./context";
import { Moves } from "./Moves";
import { Report } from "./Report";
import { Secrets } from "./Secrets";
import "./notes.css";

type Tab = "review" | "moves" | "secrets";

/** The coach's report, the list of moves and the secrets: beside the board where there is room, and else below it. */
export function Notes() {
  const { secrets } = useReplay().shown;
  const [tab, setTab] = useState<Tab>("review");
  const [revealed, setRevealed] = useState(!!secrets);
  useLayoutEffect(() => {
    if (!!secrets !== revealed && (secrets || tab === "secrets")) setTab(secrets ? "secrets" : "review");
    setRevealed(!!secrets);
  }, [!secrets]);
  const tabs: Tab[] = secrets ? ["review", "moves", "secrets"] : ["review", "moves"];
  return (
    <section class="replay-notes" aria-label={t("replay.notes")}>
      <Segments
        bare
        label={t("replay.notes")}
        value={tab}
        options={tabs.map((each) => [each, t(`replay.tab.${each}`)])}
        onChange={setTab}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={tab} class="replay-tab stack" role="group" aria-label={t(`replay.tab.${tab}`)} tabIndex={0}>
        {tab === "review" && <Report />}
        {tab === "moves" && <Moves />}
        {tab === "secrets" && <Secrets secrets={secrets ?? []} />}
      </div>
    </section>
  );
}
