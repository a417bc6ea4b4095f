/** Scores a game on one device. The server's engine does the scoring. */

import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { Score } from "../../../api.gen";
import { t } from "../../../locales";
import { Complaint } from "../../../mistakes/Complaint";
import { useEdition } from "../../../paper/editions";
import { RecordButton } from "../../../paper/recording";
import { GraveButton } from "../../../shell/actions";
import { Dialog } from "../../../shell/Dialog";
import { Icon } from "../../../shell/Icon";
import { useStore } from "../../../shell/store";
import { useLoad } from "../../../shell/useLoad";
import type { Edition } from "../shapes";
import { allDescribed, BLANK, ownPad } from "./entries";
import { Opening, useMostPlayers } from "./Opening";
import { Scored } from "./Scored";
import { Sheets } from "./Sheets";

export function ScorePad() {
  const { entries } = useStore(ownPad);
  const { figures, field, request } = useEdition<Edition>("vegas");
  const most = useMostPlayers();
  const [sharing, setSharing] = useState(false);
  const [scored, setScored] = useState({ text: "", attempt: 0 });
  const [game, setGame] = useState(0);
  const players = figures && allDescribed(entries, figures);
  const scoring = { ...request, description: { game: "vegas", players } };
  const text = JSON.stringify(scoring);
  const clear = async () => {
    ownPad.set({ entries: [BLANK] });
    setGame(game + 1);
  };
  return (
    <div class="stack">
      <div class="row">
        <p class="pad-intro">{t("paper.pad.intro")}</p>
        <button type="button" class="button" onClick={() => setSharing(true)}>
          <Icon name="people" />
          {t("paper.pad.together")}
        </button>
      </div>
      {field}
      {figures && (
        <>
          <Sheets
            key={game}
            edition={figures}
            entries={entries}
            most={most}
            onChange={(changed) => ownPad.set({ entries: changed })}
          />
          <button type="button" class="button primary" onClick={() => setScored({ text, attempt: scored.attempt + 1 })}>
            {t("paper.work_out")}
          </button>
        </>
      )}
      {scored.text === text && <Scoring key={scored.attempt} request={scoring} />}
      <div class="row">
        <GraveButton label={t("paper.clear")} question={t("paper.clear.question")} action={clear} />
      </div>
      {sharing && (
        <Dialog title={t("paper.pad.together")} onClose={() => setSharing(false)}>
          <Opening kind="pad" />
        </Dialog>
      )}
    </div>
  );
}

function Scoring({ request }: { request: object }) {
  const { value, error } = useLoad(() => api.post<Score>("/score", request));
  if (!value) return error ? <Complaint error={error} /> : null;
  return (
    <Scored score={value}>
      <RecordButton request={{ game: "vegas", ...request }} score={value} />
    </Scored>
  );
}
