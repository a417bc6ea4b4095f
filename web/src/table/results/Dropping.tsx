/** Taking a table off one's own list. */

import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { t } from "../../locales";
import { me } from "../../player/me";
import { GraveButton, Question } from "../../shell/actions";
import { Icon } from "../../shell/Icon";
import { Page } from "../../shell/Page";
import { navigate } from "../../shell/router";

interface Props {
  id: string;
  /** Whether the player has a seat in a game that is not over. */
  seated?: boolean;
  onDropped(): void;
}

const dropping = ({ id, seated, onDropped }: Props) => ({
  label: t("drop"),
  question: t(seated ? "drop.seated" : "drop.question"),
  action: () => api.delete(`/me/tables/${id}`).then(onDropped),
});

/** The cross on a table in a list. */
export function DropButton(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button quiet small drop" aria-label={t("drop")} onClick={() => setAsking(true)}>
        <Icon name="close" />
      </button>
      {asking && <Question {...dropping(props)} onClose={() => setAsking(false)} />}
    </>
  );
}

export function DamagedTable({ id, cause }: { id: string; cause: string }) {
  return (
    <Page title={t("damaged")} width="narrow">
      <div class="unloaded stack">
        <h1>{t("damaged")}</h1>
        <p>{cause}</p>
        {me.value && <GraveButton {...dropping({ id, onDropped: () => navigate("/", { replace: true }) })} />}
      </div>
    </Page>
  );
}
