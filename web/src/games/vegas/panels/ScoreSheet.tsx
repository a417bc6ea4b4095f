import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { type GlyphName, Token } from "../art/Glyph";
import { STREETS } from "../city/geometry";
import { ControlsContext } from "../play/controls";
import { type Column, figure, type Props, type SheetView, type Standing, unspent } from "../shapes";
import { ScoreColumn, ShowColumn } from "./Columns";
import { Panel } from "./Panel";
import "./score.css";

/** Each line's sign, and the rules that explain it. */
const LINES = {
  projects: ["project", "projects"],
  ribbons: ["ribbon", "ribbon"],
  shows: ["show", "show"],
  hotels: ["hotel", "hotels"],
  streaks: ["streak", "streaks"],
  golf: ["golf", "golf"],
  limo: ["limo", "limo"],
  debt: ["debt", "debt"],
} satisfies Record<string, [GlyphName, string]>;

interface SheetProps extends Pick<Props, "view"> {
  sheet: SheetView;
  standing: Standing;
  loans: number[];
}

/** The printed columns, beside the score that they would give if the game ended now. */
export function ScoreSheet({ view: { edition, is_over }, sheet, standing, loans }: SheetProps) {
  const title = t(is_over ? "vegas.ui.final" : "vegas.ui.if_now");
  const column = (name: Column, count?: number) => <ScoreColumn {...{ name, edition, sheet, count }} />;
  const holes = (par: number) => sheet.holes.filter((avenue) => edition.city.pars[avenue - 1] === par).length;
  const served = (kind: "vip" | "fountain") => sheet.served.filter((lot) => edition.city[kind].includes(lot)).length;
  const total = (
    <b class="total" key={standing.total} data-total={standing.total}>
      {figure(standing.total)}
    </b>
  );
  return (
    <Panel name="score" title={title} topic="improve" note={total}>
      <Targets as="div" class="lines" label={title}>
        <Line name="projects" standing={standing} />
        <Line name="ribbons" standing={standing}>
          {column("ribbons")}
          <span class="remark">{t(`vegas.place.${standing.ribbon_place ?? "none"}`, { unspent: unspent(sheet) })}</span>
        </Line>
        <Line name="shows" standing={standing}>
          <ShowColumn name="left" edition={edition} sheet={sheet} />
          <ShowColumn name="right" edition={edition} sheet={sheet} />
        </Line>
        <Line name="hotels" standing={standing}>
          {column("large", sheet.large_hotels.length)}
          {column("small", sheet.small_hotels.length)}
        </Line>
        <Line name="streaks" standing={standing}>
          {column("streak", standing.leads.length)}
          <Streaks standing={standing} />
        </Line>
        <Line name="golf" standing={standing}>
          {column("par3", holes(3))}
          {column("par4", holes(4))}
          {column("par5", holes(5))}
        </Line>
        <Line name="limo" standing={standing}>
          {column("vip", served("vip"))}
          {column("fountain", served("fountain"))}
          {column("stranded", standing.moves_home)}
        </Line>
        <Line name="debt" standing={standing}>
          <Balance standing={standing} loans={loans} penalty={edition.bank.penalty} />
        </Line>
      </Targets>
    </Panel>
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
  const [least = 0, most = 0] = [loans[0], loans.at(-1)].map((loan = 0) => money + loan);
  return (
    <div class="balance" data-solvency={solvency}>
      <span>
        <b>{t("vegas.balance.debts", { count: debts.total })}</b>{" "}
        {causes.length > 0 && t("vegas.balance.causes", { causes: causes.join(" · ") })}
      </span>
      <span>
        <b>{t("vegas.balance.money", { money: least === most ? least : `${least}–${most}` })}</b>{" "}
        {t("vegas.balance.loan", { money, loans: loans.join("/") })}
      </span>
      <span class="verdict">{t(`vegas.balance.${solvency}`, { penalty: figure(penalty) })}</span>
    </div>
  );
}
