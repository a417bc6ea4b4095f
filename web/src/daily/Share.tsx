import { useRef } from "preact/hooks";
import type { DailyBoard } from "../api.gen";
import { t } from "../locales";
import { Dialog } from "../shell/Dialog";
import { Handing } from "../shell/ShareLink";

const SQUARES = 10;

/** The score as a share of `master`'s, with a star for beating it. */
function bar(score: number, masters: number): string {
  const share = score >= masters ? 1 : masters > 0 ? Math.max(0, score / masters) : 0;
  const filled = Math.floor(SQUARES * share);
  return "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled) + (score > masters ? "⭐" : "");
}

/** It has totals alone: no card, no project and no line of the score, and it links to the board and not to the game. */
function resultText(day: string, { game, own, master, streak }: DailyBoard): string {
  const score = own?.result?.score ?? 0;
  return [
    t("daily.share.heading", { game: t(`${game}.title`), day }),
    master ? t("daily.share.scores", { score, master: master.score }) : t("daily.share.score", { score }),
    ...(master ? [bar(score, master.score)] : []),
    ...(streak > 1 ? [`🔥 ${t("daily.streak", { count: streak })}`] : []),
    `${location.origin}/daily/${day}`,
  ].join("\n");
}

export function Share({ day, board, onClose }: { day: string; board: DailyBoard; onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = resultText(day, board);
  return (
    <Dialog title={t("daily.share")} onClose={onClose}>
      <p class="muted">{t("daily.share.help")}</p>
      <textarea ref={field} class="daily-share" readOnly rows={6} aria-label={t("daily.share")} value={text} />
      <Handing field={field} label={t("daily.share.copy")} shared={{ text }} />
    </Dialog>
  );
}
