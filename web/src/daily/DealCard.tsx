import { useState } from "preact/hooks";
import { serverInfo } from "../api/catalogue";
import { api } from "../api/client";
import type { DailyBoard, DailyGame, TableAnswer } from "../api.gen";
import { t } from "../locales";
import { me } from "../player/me";
import { useAdmission } from "../replay/admission";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { navigate } from "../shell/router";
import { Board } from "./Board";
import { Share } from "./Share";

type Way = "tries" | "practice";

/** One game's deal of a day: how the player's own try stands, the ways in, and the board. */
export function DealCard({ day, board }: { day: string; board: DailyBoard }) {
  const { game, own, rivals, edition, streak } = board;
  const [dialog, setDialog] = useState<Way | "share" | null>(null);
  const { run, busy, complaint } = useAction();
  const close = () => setDialog(null);
  const sitDown = async (way: Way, passphrase: string | null) => {
    const request: DailyGame = { day, passphrase };
    navigate(`/tables/${(await api.post<TableAnswer>(`/daily/${game}/${way}`, request)).id}`);
  };
  const ask = (way: Way) => () =>
    run(async () => (me.value && !(await serverInfo()).passphrase ? sitDown(way, null) : setDialog(way)));
  const company = rivals.length > 0 ? t("daily.against", { count: rivals.length, level: rivals[0] }) : t("daily.alone");

  return (
    <section class="card stack" data-daily={game}>
      <div>
        <h2>{t(`${game}.title`)}</h2>
        <p class="muted">
          {company} · <bdi>{edition}</bdi>
        </p>
      </div>
      {(own || streak > 0) && (
        <p class="row daily-own">
          {own && <strong>{t(`daily.own.${own.status}`, { score: own.result?.score, place: own.place })}</strong>}
          {streak > 0 && <span class="badge accent">{t("daily.streak", { count: streak })}</span>}
        </p>
      )}
      <div class="row">
        {(board.can_try || own?.status === "playing") && (
          <button type="button" class="button primary" data-action="try" aria-busy={busy} onClick={ask("tries")}>
            <Icon name="play" />
            {t(own ? "daily.go_on" : "daily.play")}
          </button>
        )}
        {own?.status === "scored" && (
          <button type="button" class="button primary" data-action="share" onClick={() => setDialog("share")}>
            <Icon name="share" />
            {t("daily.share")}
          </button>
        )}
        {board.is_open && (
          <button type="button" class="button" data-action="practise" aria-busy={busy} onClick={ask("practice")}>
            {t("daily.practise")}
          </button>
        )}
      </div>
      {complaint}
      <Board board={board} />
      {dialog === "share" && <Share day={day} board={board} onClose={close} />}
      {dialog && dialog !== "share" && <Admission onAdmitted={(word) => sitDown(dialog, word)} onClose={close} />}
    </section>
  );
}

function Admission({ onAdmitted, onClose }: { onAdmitted(passphrase: string | null): Promise<void>; onClose(): void }) {
  const { fields, admit } = useAdmission();
  const { run, busy, complaint } = useAction();
  return (
    <Dialog title={t("daily")} onClose={onClose}>
      <Form onSubmit={() => run(async () => onAdmitted(await admit()))}>
        {fields}
        {complaint}
        <button type="submit" class="button primary" data-action="start" aria-busy={busy}>
          {t("new.start")}
        </button>
      </Form>
    </Dialog>
  );
}
