import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { PrivateLink } from "../api.gen";
import { t } from "../locales";
import { GraveButton, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { ShareLink } from "../shell/ShareLink";
import { backOn } from "../slow/Holiday";
import { TimeUsed, useSeatClocks } from "../slow/TimeUsed";
import { HandOver } from "./Banners";
import { Clock } from "./Clock";
import { useTable } from "./context";
import { costsTheHost } from "./results/Leaving";
import { StandInButton } from "./StandIn";
import { seatColour } from "./seats";

export function Avatar({ seat }: { seat: number }) {
  const { answer, names } = useTable();
  return (
    <span class="avatar" aria-hidden="true" style={{ background: seatColour(seat) }}>
      {answer.players[seat]?.kind === "bot" ? <Icon name="bot" /> : [...(names[seat] ?? "")][0]}
    </span>
  );
}

/** Who is in a seat, and whether they are here. */
export function PlayerTag({ seat, children }: { seat: number; children?: ComponentChildren }) {
  const { table, answer, presence, names } = useTable();
  const player = answer.players[seat];
  if (!player) return null;
  const own = answer.seats.indexOf(seat);
  const here = presence?.seats.includes(seat);
  const date = backOn(player, table.now());
  const facts = [
    own >= 0 && t(own === 0 ? "player.you" : "player.local"),
    player.id === answer.host && own < 1 && t("player.host"),
    player.program && t("player.program"),
    date && t("holiday.until", { date }),
    player.absence && t(`absence.${player.absence}`),
    player.forfeited && t(answer.result ? "results.forfeited" : "forfeit.so_far"),
    answer.view?.to_act.includes(seat) && answer.status === "playing" && t("player.to_act"),
  ];
  return (
    <div class="player-tag grow">
      <Avatar seat={seat} />
      <div class="grow">
        <bdi>{names[seat]}</bdi>
        <p class="muted">
          {player.kind === "human" && presence && (
            <span data-here={here}>{t(here ? "player.here" : "player.away")}</span>
          )}
          {facts.map((fact) => fact && <span key={fact}>{fact}</span>)}
        </p>
        {children}
      </div>
    </div>
  );
}

/** The players of a game under way, with what the host can do about each. */
export function Players() {
  const { answer, presence } = useTable();
  const clocks = useSeatClocks();
  return (
    <>
      <ul class="plain-list ruled">
        {[...answer.players.entries()].map(([seat, { id, deadline, hand_over_at }]) => (
          <li key={seat} class="row">
            <PlayerTag seat={seat}>
              <TimeUsed clock={clocks[seat]} />
            </PlayerTag>
            {deadline !== null && <Clock deadline={deadline} />}
            {answer.is_host && id && id !== answer.host && <Manage seat={seat} player={id} />}
            <StandInButton seat={seat} />
            {hand_over_at !== null && <HandOver seat={seat} />}
          </li>
        ))}
      </ul>
      {!!presence?.spectators && <p class="muted">{t("players.spectators", { count: presence.spectators })}</p>}
    </>
  );
}

/** Only the host sees it. */
export function MuteButton({ player }: { player: string | null | undefined }) {
  const { table, answer } = useTable();
  const { run, complaint } = useAction();
  if (!answer.is_host || !player || player === answer.host) return null;
  const muted = answer.muted.includes(player);
  const toggle = () => run(() => api[muted ? "delete" : "put"](`${table.path}/muted/${player}`));
  return (
    <>
      <button type="button" class="button small" onClick={toggle}>
        {t(muted ? "host.unmute" : "host.mute")}
      </button>
      {complaint}
    </>
  );
}

function Manage({ seat, player }: { seat: number; player: string }) {
  const { names } = useTable();
  const [open, setOpen] = useState(false);
  const name = names[seat] ?? "";
  return (
    <>
      <button
        type="button"
        class="button quiet small"
        aria-label={t("host.manage", { name })}
        onClick={() => setOpen(true)}
      >
        <Icon name="more" />
      </button>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <SeatTools seat={seat} player={player} />
        </Dialog>
      )}
    </>
  );
}

function SeatTools({ seat, player }: { seat: number; player: string }) {
  const { table, answer, names } = useTable();
  const [link, setLink] = useState<PrivateLink | null>(null);
  const { run, complaint } = useAction();
  const [path, name] = [`${table.path}/seats/${seat}`, names[seat]];
  const absence = answer.players[seat]?.absence;
  const seated = answer.status === "playing" && absence !== "resigned" && absence !== "removed";
  return (
    <>
      <div class="row">
        <MuteButton player={player} />
        {seated && (
          <>
            <button
              type="button"
              class="button small"
              onClick={() => run(async () => setLink(await api.post(`${path}/link`)))}
            >
              {t("host.reissue")}
            </button>
            <GraveButton
              label={t("host.remove")}
              question={t(!absence && costsTheHost(answer) ? "host.remove.forfeit" : "host.remove.question", { name })}
              action={() => api.delete(path)}
            />
          </>
        )}
      </div>
      {complaint}
      {link && <p>{t("host.reissue.help", { name })}</p>}
      {link && <ShareLink label={t("host.reissue")} {...link} />}
    </>
  );
}
