import { t } from "../locales";
import { Icon } from "../shell/Icon";
import { Page, Unloaded } from "../shell/Page";
import { useRefreshed } from "../shell/useLoad";
import { List, loadTournaments } from "./List";

export function ListPage() {
  const { value, ...loading } = useRefreshed(loadTournaments);
  return (
    <Page title={t("tournaments")} width="narrow">
      <h1>{t("tournaments")}</h1>
      <p class="row">
        <a class="button primary" href="/tournaments/new" data-action="organise">
          <Icon name="plus" />
          {t("tournaments.new")}
        </a>
      </p>
      {!value ? (
        <Unloaded {...loading} />
      ) : (
        <section class="card">{value.length ? <List tournaments={value} /> : <p>{t("tournaments.none")}</p>}</section>
      )}
    </Page>
  );
}
