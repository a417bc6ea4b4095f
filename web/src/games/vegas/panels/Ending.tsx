import { t } from "../../../locales";
import { Token } from "../art/Glyph";
import type { Props } from "../shapes";
import { Panel } from "./Panel";

const MOST_NAMED = 5;

/** Why the game ended, and the vote that was secret until now. A game that was cut short has nothing to tell. */
export function Ending({ view: { board, players }, names }: Props) {
  if (board.endings.length === 0) return null;
  const borrowers = names.filter((_, seat) => board.votes?.[seat] === "borrow");
  return (
    <Panel name="ending" title={t("vegas.ending.title", { round: board.round })} topic="end">
      <p>
        <Token name="end" /> {board.endings.map((ending) => t(`vegas.ending.${ending}`)).join(" ")}
      </p>
      <p>
        <Token name="money" />
        <span>
          {t("vegas.ending.loan", { borrowers: borrowers.length, players, loan: board.loan })}{" "}
          {borrowers.length > 0 && borrowers.length <= MOST_NAMED && t("vegas.ending.borrowers", { names: borrowers })}
        </span>
      </p>
    </Panel>
  );
}
