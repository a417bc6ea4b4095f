import { loadGames } from "../games";
import { t } from "../locales";
import { Page, Unloaded } from "../shell/Page";
import { useLoad } from "../shell/useLoad";
import Unconfirmed from "./ConsoleSection";
import { PlainScores } from "./PlainScores";

/** The form for final scores, above the results that wait. */
export function RecordPage() {
  const { value: games, ...loading } = useLoad(loadGames);
  return (
    <Page title={t("paper.record.title")} width="narrow">
      <h1>{t("paper.record.title")}</h1>
      {games ? <PlainScores games={games} /> : <Unloaded {...loading} />}
      <Unconfirmed />
    </Page>
  );
}
