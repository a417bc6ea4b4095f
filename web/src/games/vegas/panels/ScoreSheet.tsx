import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { type GlyphName, Token } from "../art/Glyph";
import { STREETS } from "../city/geometry";
import { ControlsContext } from "../play/controls";
import { type Column, figure, type Standing, unspent } from "../shapes";
import { countOf, type Sheet } from "../sheet";
import { ScoreColumn, ShowColumn } from "./Columns";
import { Panel } from "./Panel";
import "./score.css";

/** Each line's sign, and the rules that explain it. */
export const LINES = {
  projects: ["project", "projects"],
  ribbons: ["ribbon", "ribbon"],
  shows: ["show", "show"],
  hotels: ["hotel", "hotels"],
  streaks: ["streak", "streaks"],
  golf: ["golf", "golf"],
  limo: ["limo", "limo"],
  debt: ["debt", "debt"],
} satisfies Record<string, [GlyphName, string]>;

/** The printed columns, beside the score that they would give if the game ended now. */
export function ScoreSheet({ position, sheet, standing, latest }: Sheet) {
  const { edition, board } = position.view;
  const { loans } = position.guide.details;
  const title = t(board.phase === "over" ? "vegas.ui.final" : "vegas.ui.if_now");
  const column = (name: Column) => (
    <ScoreColumn {...{ name, edition, sheet, latest }} count={countOf(name, edition, sheet, standing)} />
  );
  return (
    <Panel name="score" title={title} topic="improve" note={<Total standing={standing} />}>
      <Targets as="div" class="lines" label={title}>
        <Line name="projects" standing={standing} />
        <Line name="ribbons" standing={standing}>
          {column("ribbons")}
          <span class="remark">{t(`vegas.place.${standing.ribbon_place ?? "none"}`, { unspent: unspent(sheet) })}</span>
        </Line>
        <Line name="shows" standing={standing}>
          <ShowColumn name="left" edition={edition} sheet={sheet} latest={latest} />
          <ShowColumn name="right" edition={edition} sheet={sheet} latest={latest} />
        </Line>
        <Line name="hotels" standing={standing}>
          {column("large")}
          {column("small")}
        </Line>
        <Line name="streaks" standing={standing}>
          {column("streak")}
          <Streaks standing={standing} />
        </Line>
        <Line name="golf" standing={standing}>
          {column("par3")}
          {column("par4")}
          {column("par5")}
        </Line>
        <Line name="limo" standing={standing}>
          {column("vip")}
          {column("fountain")}
          {column("stranded")}
        </Line>
        <Line name="debt" standing={standing}>
          <Balance standing={standing} loans={loans} penalty={edition.bank.penalty} />
        </Line>
      </Targets>
    </Panel>
  );
}

export function Total({ standing: { total } }: { standing: Standing }) {
  return (
    <b class="total" key={total} data-total={total}>
      {figure(total)}
    </b>
  );
}

function Line({
  name,
  standing,
  children,
}: {
  name: keyof typeof LINES;
  standing: Standing;
  children?: ComponentChildren;
}) {
  const controls = useContext(ControlsContext);
  const [sign, topic] = LINES[name];
  const points = standing.lines[name] ?? 0;
  return (
    <div class="line" data-line={name} data-rules={topic}>
      <button type="button" tabIndex={-1} class="line-name" onClick={() => controls?.openRules(topic)}>
        <Token name={sign} />
        {t(`vegas.score.${name}`)}
      </button>
      <div class="line-columns">{children}</div>
      <b class="points" key={points} data-zero={points === 0}>
        {figure(points)}
      </b>
    </div>
  );
}

function Streaks({ standing: { streaks, leads } }: { standing: Standing }) {
  return (
    <span class="streaks">
      {STREETS.map((street, row) => {
        const leading = leads.includes(street);
        const label = t(leading ? "vegas.ui.leading" : "vegas.ui.streak", { street, length: streaks[row] });
        return (
          <span key={street} role="img" aria-label={label} title={label} data-leading={leading}>
            <small>{street}</small>
            <b>{streaks[row]}</b>
          </span>
        );
      })}
    </span>
  );
}

/** The money with the loan, whose size may still be secret. */
export const moneyRange = (money: number, loans: number[]) =>
  [...new Set([loans[0], loans.at(-1)])].map((loan = 0) => money + loan).join("–");

function Balance({
  standing: { debts, money, solvency },
  loans,
  penalty,
}: {
  standing: Standing;
  loans: number[];
  penalty: number;
}) {
  const causes = (["copies", "cranes", "shows", "ribbons"] as const)
    .filter((cause) => debts[cause] > 0)
    .map((cause) => t(`vegas.balance.${cause}`, { count: debts[cause] }));
  return (
    <div class="balance" data-solvency={solvency}>
      <span>
        <b>{t("vegas.balance.debts", { count: debts.total })}</b>{" "}
        {causes.length > 0 && t("vegas.balance.causes", { causes: causes.join(" · ") })}
      </span>
      <span>
        <b>{t("vegas.balance.money", { money: moneyRange(money, loans) })}</b>{" "}
        {t("vegas.balance.loan", { money, loans: loans.join("/") })}
      </span>
      <span class="verdict">{t(`vegas.balance.${solvency}`, { penalty: figure(penalty) })}</span>
    </div>
  );
}
