/** A score pad on which each player hands in their own sheet from their own device. */

import { useEffect } from "preact/hooks";
import { api } from "../../../api/client";
import type { Pad, PaperResult } from "../../../api.gen";
import { listOf, t } from "../../../locales";
import { FollowedPage, ShareButton, useOwnName } from "../../../paper/parts";
import { Stepper } from "../../../paper/Stepper";
import { type Followed, useFollowed } from "../../../paper/useFollowed";
import { enrol, me } from "../../../player/me";
import { GraveButton, useAction } from "../../../shell/actions";
import { Form } from "../../../shell/fields";
import { navigate } from "../../../shell/router";
import { useStore } from "../../../shell/store";
import type { Edition } from "../shapes";
import { allDescribed, BLANK, type Entry, entryOf, ownPad, sharedDraft } from "./entries";
import { useMostPlayers } from "./Opening";
import { Scored } from "./Scored";
import { Sheets } from "./Sheets";

interface Props {
  pad: Pad;
  change: Followed<Pad>["change"];
}

const pathOf = ({ id }: Pad) => `/paper/pads/${id}`;
const sheetsIn = ({ entries }: Pad) => entries.flatMap(({ names }) => names).length;

export function SharedPad({ id }: { id: string }) {
  const followed = useFollowed<Pad>(`/paper/pads/${id}`);
  const draft = useStore(sharedDraft);
  const { change } = followed;
  return (
    <FollowedPage title={t("paper.activity.pad")} width="narrow" followed={followed}>
      {(pad) => {
        const hasHandedIn = pad.own_sheets.length > 0;
        const isEntering = !pad.result && (draft.pad === id || !(hasHandedIn || pad.score));
        const amend = () => sharedDraft.set({ pad: id, entries: pad.own_sheets.map(entryOf) });
        return (
          <>
            <div class="row">
              <h1 class="grow pad-title">{t("paper.activity.pad")}</h1>
              <ShareButton path={`/pads/${id}`} help={t("paper.pad.share")} />
            </div>
            <Attendance pad={pad} change={change} />
            {isEntering && <HandIn pad={pad} change={change} entries={draft.pad === id ? draft.entries : [BLANK]} />}
            {!isEntering && hasHandedIn && !pad.result && (
              <button type="button" class="button" onClick={amend}>
                {t("paper.pad.amend")}
              </button>
            )}
            {!isEntering && pad.score && (
              <Scored score={pad.score}>
                <Record pad={pad} />
              </Scored>
            )}
          </>
        );
      }}
    </FollowedPage>
  );
}

/** Whose sheets are in, and how many are awaited. */
function Attendance({ pad, change }: Props) {
  const { queue, complaint } = useAction();
  const most = useMostPlayers();
  const count = sheetsIn(pad);
  const setPlayers = (players: number) =>
    queue(async () => {
      await enrol(t("name.guest"));
      await change(() => api.patch(pathOf(pad), { players }));
    });
  return (
    <details class="pad-attendance">
      <summary>
        <span role="status">{t("paper.pad.count", { count, players: pad.players })}</span>
        {count > 0 && <span class="muted"> · {listOf(pad.entries.flatMap(({ names }) => names))}</span>}
      </summary>
      <div class="stack">
        <p class="muted">{t("paper.pad.about", { edition: pad.edition.name })}</p>
        {!pad.result && (
          <div class="row bottom">
            <Stepper
              label={t("paper.players")}
              value={pad.players}
              least={Math.max(1, count)}
              most={most}
              onChange={setPlayers}
            />
            {pad.entries
              .filter(({ own }) => own || pad.is_host)
              .map(({ number, names }) => (
                <GraveButton
                  key={number}
                  label={t("paper.remove", { name: listOf(names) })}
                  question={t("paper.remove_sheet.question", { name: listOf(names) })}
                  action={() => change(() => api.delete(`${pathOf(pad)}/entries/${number}`))}
                />
              ))}
          </div>
        )}
        {complaint}
      </div>
    </details>
  );
}

function HandIn({ pad, change, entries }: Props & { entries: Entry[] }) {
  const edition = pad.edition as unknown as Edition;
  const ownName = useOwnName();
  const { run, busy, complaint } = useAction();
  const enter = (entered: Entry[]) => sharedDraft.set({ pad: pad.id, entries: entered });
  const handIn = async () => {
    await ownName.join();
    await change(() => api.put(`${pathOf(pad)}/sheets`, { sheets: allDescribed(entries, edition) }));
    sharedDraft.set({ pad: null, entries: [BLANK] });
  };
  // Requests that have no player are limited by their address, which a whole party shares.
  const isUnderWay = entries[0] !== BLANK;
  useEffect(() => {
    if (isUnderWay && !me.value) run(() => enrol(t("name.guest")));
  }, [isUnderWay]);
  const [begun] = ownPad.value.entries;
  return (
    <>
      {begun && Object.keys(begun.lots).length > 0 && !isUnderWay && (
        <button type="button" class="button" onClick={() => enter([begun])}>
          {t("paper.pad.carry_over")}
        </button>
      )}
      <Sheets
        firstIsOwn
        edition={edition}
        entries={entries}
        most={pad.players - sheetsIn(pad) + pad.own_sheets.length}
        onChange={enter}
      />
      <Form onSubmit={() => run(handIn)}>
        {ownName.field}
        {complaint}
        <button type="submit" class="button primary" aria-busy={busy}>
          {t("paper.pad.hand_in")}
        </button>
      </Form>
    </>
  );
}

function Record({ pad }: { pad: Pad }) {
  const { run, busy, complaint } = useAction();
  const record = async () => navigate(`/results/${(await api.post<PaperResult>(`${pathOf(pad)}/result`)).id}`);
  if (pad.result) {
    return (
      <a class="button primary" href={`/results/${pad.result}`}>
        {t("paper.pad.recorded")}
      </a>
    );
  }
  if (pad.players < 2 || !(pad.is_host || pad.own_sheets.length > 0)) return null;
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(record)}>
        {t("paper.record")}
      </button>
      {!pad.rated && <p class="muted">{t("paper.standing.unrated")}</p>}
      {complaint}
    </>
  );
}
