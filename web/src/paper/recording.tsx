/** Recording a result for the club: saying who each player is, and sending it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { PaperResult, Rating, Ratings, Score } from "../api.gen";
import { PassphraseField } from "../lobby/tableFields";
import { t } from "../locales";
import { me } from "../player/me";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form, Select } from "../shell/fields";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { useOwnName } from "./parts";

/** A seat's player is one of these two, or the id of another player of the club. */
export const [MYSELF, BY_LINK] = ["myself", "by-link"];

export interface Finisher {
  who: string;
  name: string;
  score?: number | string;
  tiebreak?: number;
}

/** The other people on the club's lists of ratings, by name. */
export function useMembers(): Rating[] {
  const ratings = Object.values(useLoad(() => api.get<Ratings>("/ratings")).value?.ratings ?? {}).flat();
  const others = ratings.filter(({ player, bot }) => !bot && player !== me.value?.id);
  return [...new Map(others.map((each) => [each.player, each])).values()].sort((a, b) => a.name.localeCompare(b.name));
}

interface WhoProps {
  label: string;
  value: string;
  members: Rating[];
  onChange(who: string): void;
}

export function Who({ members, ...field }: WhoProps) {
  const options: [string, string][] = [
    [MYSELF, t("paper.who.myself")],
    [BY_LINK, t("paper.who.by_link")],
    ...members.map(({ player, name }): [string, string] => [player ?? "", name]),
  ];
  return <Select {...field} options={options} />;
}

interface FormProps {
  /** The game, its edition, and a pad's description of it. It is null until the edition has come. */
  request: object | null;
  finishers: Finisher[];
  onRecorded?(): void;
  children: ComponentChildren;
}

export function RecordForm({ request, finishers, onRecorded, children }: FormProps) {
  const ownName = useOwnName(finishers.find(({ who }) => who === MYSELF)?.name);
  const [passphrase, setPassphrase] = useState("");
  const { run, busy, complaint } = useAction();
  const record = async () => {
    await ownName.join();
    const players = finishers.map(({ who, name, score, tiebreak }) => ({
      ...(who === BY_LINK ? { name } : { player: who === MYSELF ? me.value?.id : who }),
      score,
      tiebreak,
    }));
    const { id } = await api.post<PaperResult>("/paper/results", { ...request, players, passphrase });
    onRecorded?.();
    navigate(`/results/${id}`);
  };
  return (
    <Form onSubmit={() => run(record)}>
      {children}
      {ownName.field}
      <PassphraseField value={passphrase} onChange={setPassphrase} />
      <p class="muted">{t("paper.record.help")}</p>
      {complaint}
      <button type="submit" class="button primary" data-action="record" disabled={!request} aria-busy={busy}>
        {t("paper.record.send")}
      </button>
    </Form>
  );
}

interface ButtonProps {
  request: object;
  score: Score;
}

/** Records what a pad on one device has worked out. A lone player has nobody to be rated against. */
export function RecordButton(props: ButtonProps) {
  const [open, setOpen] = useState(false);
  if (props.score.names.length < 2) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("paper.record")}
      </button>
      {open && (
        <Dialog title={t("paper.record")} onClose={() => setOpen(false)}>
          <WhoIsWho {...props} />
        </Dialog>
      )}
    </>
  );
}

function WhoIsWho({ request, score: { names, scores } }: ButtonProps) {
  const members = useMembers();
  const [chosen, choose] = useState<Record<number, string>>({});
  const guess = (name: string) =>
    name === me.value?.name ? MYSELF : (members.find((member) => member.name === name)?.player ?? BY_LINK);
  const finishers = names.map((name, seat) => ({ name, who: chosen[seat] ?? guess(name) }));
  return (
    <RecordForm request={request} finishers={finishers}>
      {finishers.map(({ name, who }, seat) => (
        <Who
          key={seat}
          label={t("paper.who.is", { name, score: scores[seat] })}
          value={who}
          members={members}
          onChange={(to) => choose({ ...chosen, [seat]: to })}
        />
      ))}
    </RecordForm>
  );
}
