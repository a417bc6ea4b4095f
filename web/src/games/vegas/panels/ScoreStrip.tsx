import { t } from "../../../locales";
import { Token } from "../art/Glyph";
import { figure } from "../shapes";
import type { Sheet } from "../sheet";
import { LINES, moneyRange, Total } from "./ScoreSheet";

/** The score in one line, which opens the whole sheet. */
export function ScoreStrip({ position, standing, onOpen }: Sheet & { onOpen(): void }) {
  const money = moneyRange(standing.money, position.guide.details.loans);
  const lines = Object.entries(LINES).filter(([name]) => name !== "debt");
  return (
    <button type="button" class="vegas-score score-strip" data-rules="improve" onClick={onOpen}>
      <span class="visually-hidden">
        {t(position.view.board.phase === "over" ? "vegas.ui.final" : "vegas.ui.if_now")}
      </span>
      <Total standing={standing} />
      <span class="strip-lines">
        {lines.map(([name, [sign]]) => (
          <span key={name} title={t(`vegas.score.${name}`)}>
            <Token name={sign} />
            <span class="visually-hidden">{t(`vegas.score.${name}`)}</span>
            {figure(standing.lines[name] ?? 0)}
          </span>
        ))}
      </span>
      <span class="strip-balance" data-solvency={standing.solvency}>
        <span>{t("vegas.balance.debts", { count: standing.debts.total })}</span>{" "}
        <span>
          ${money}
          {standing.lines.debt ? `: ${figure(standing.lines.debt)}` : ""}
        </span>
      </span>
    </button>
  );
}
