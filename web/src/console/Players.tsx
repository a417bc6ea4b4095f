import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { ClubPlayer, PlayerChanges, PrivateLink } from "../api.gen";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { identify, me } from "../player/me";
import { NameField } from "../player/NameField";
import { GraveButton, Question, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { ShareLink } from "../shell/ShareLink";
import { Marks, SearchList } from "./parts";

interface Props {
  player: ClubPlayer;
  onChange(): void;
}

export function Players() {
  const [chosen, setChosen] = useState<Props | null>(null);
  return (
    <>
      <SearchList<ClubPlayer>
        name="players"
        row={(player, onChange) => (
          <Row player={player} label={t("console.manage")} onClick={() => setChosen({ player, onChange })} />
        )}
      />
      {chosen && <Manage {...chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

function Row({ player, label, onClick }: { player: ClubPlayer; label: string; onClick(): void }) {
  return (
    <>
      <Summary player={player} />
      <button type="button" class="button small" aria-label={`${label}: ${player.name}`} onClick={onClick}>
        {label}
      </button>
    </>
  );
}

/** Enough to tell two namesakes apart. */
function Summary({ player }: { player: ClubPlayer }) {
  const { name, owner, member, banned, bot, games, tables } = player;
  const dates = { joined: dateOf(player.created_at), seen: dateOf(player.seen_at) };
  return (
    <div class="grow">
      <div class="row">
        <strong>{name}</strong>
        <Marks you={player.id === me.value?.id} {...{ owner, banned, bot }} visitor={!member && !owner} />
      </div>
      <p class="muted">{t("console.player.facts", { games, tables, ...dates })}</p>
    </div>
  );
}

function Manage({ player: listed, onChange, onClose }: Props & { onClose(): void }) {
  const [player, setPlayer] = useState(listed);
  const [name, setName] = useState(player.name);
  const [link, setLink] = useState<PrivateLink | null>(null);
  const [merging, setMerging] = useState(false);
  const { queue, complaint } = useAction();
  const path = `/admin/players/${player.id}`;
  const change = async (changes: PlayerChanges) => {
    setPlayer(await api.patch<ClubPlayer>(path, changes));
    if (player.id === me.value?.id) await identify();
    if (me.value?.role === "owner") onChange();
  };
  const gone = () => {
    onChange();
    onClose();
  };
  const deed = (key: string, action: () => Promise<unknown>) => (
    <GraveButton
      label={t(`console.${key}`)}
      question={t(`console.${key}.question`, { name: player.name })}
      action={action}
    />
  );
  const { owner, member, banned } = player;
  return (
    <Dialog title={player.name} onClose={onClose}>
      <Summary player={player} />
      <Form onSubmit={() => queue(() => change({ name }))}>
        <div class="row bottom">
          <NameField label={t("console.player.name")} value={name} onChange={setName} />
          <button type="submit" class="button">
            {t("console.rename")}
          </button>
        </div>
        {complaint}
      </Form>
      <div class="row">
        {!banned && deed("recover", () => api.post<PrivateLink>(`${path}/link`).then(setLink))}
        {!banned && deed(owner ? "dismiss" : "promote", () => change({ owner: !owner }))}
        {!owner && (
          <>
            {deed(member ? "expel" : "admit", () => change({ member: !member }))}
            <button type="button" class="button small danger" onClick={() => setMerging(true)}>
              {t("console.merge")}
            </button>
            {deed(banned ? "unban" : "ban", () => change({ banned: !banned }))}
            {deed("erase", () => api.delete(path).then(gone))}
          </>
        )}
      </div>
      {link && <ShareLink label={t("console.recover")} {...link} />}
      {merging && <Merge player={player} onChange={gone} onClose={() => setMerging(false)} />}
    </Dialog>
  );
}

function Merge({ player, onChange, onClose }: Props & { onClose(): void }) {
  const [into, setInto] = useState<ClubPlayer | null>(null);
  return (
    <Dialog title={t("console.merge")} onClose={onClose}>
      <p>{t("console.merge.choose", { name: player.name })}</p>
      <SearchList<ClubPlayer>
        name="players"
        row={(other) =>
          other.id === player.id ? (
            <Summary player={other} />
          ) : (
            <Row player={other} label={t("console.merge.keep")} onClick={() => setInto(other)} />
          )
        }
      />
      {into && (
        <Question
          label={t("console.merge")}
          question={t("console.merge.question", { name: player.name, into: into.name })}
          action={() => api.post(`/admin/players/${player.id}/merge`, { into: into.id }).then(onChange)}
          onClose={() => setInto(null)}
        >
          <Summary player={into} />
        </Question>
      )}
    </Dialog>
  );
}
