import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import { Spot } from "../play/controls";
import type { Props } from "../shapes";
import { Panel } from "./Panel";

export function Vote({ view: { board, edition, seat } }: Pick<Props, "view">) {
  return (
    <Panel name="vote" title={t("vegas.vote.title")} topic="debt">
      <p>{t("vegas.vote.text", { penalty: -edition.bank.penalty })}</p>
      <ul class="loans plain-list">
        {edition.bank.loans.map((loan, turnout) => (
          <li key={turnout}>
            <b>${loan}</b> {t(`vegas.vote.if.${turnout}`)}
          </li>
        ))}
      </ul>
      {seat !== null && (
        <Targets as="div" class="ballots" label={t("vegas.vote.title")}>
          {(["borrow", "decline"] as const).map((vote) => (
            <Spot key={vote} as="div" name={vote} class="ballot" label={t("vegas.vote.title")}>
              <Token name={board.vote === vote ? "check" : vote === "borrow" ? "money" : "cross"} />
              <b>{t(`vegas.vote.${vote}`)}</b>
              <small>{t(`vegas.vote.${board.vote === vote ? "cast" : `${vote}.why`}`)}</small>
            </Spot>
          ))}
        </Targets>
      )}
    </Panel>
  );
}
