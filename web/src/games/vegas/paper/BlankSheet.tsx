/** A sheet to print and play on, in black and white. */

import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { useEdition } from "../../../paper/editions";
import { type GlyphName, Token } from "../art/Glyph";
import { RibbonBoxes } from "../panels/RibbonTrack";
import { CASINOS, type Column, type Edition, figure, type Side, valuesOf } from "../shapes";
import { InkedCity } from "./InkedCity";
import { PILES } from "./Tracks";
import "./blank-sheet.css";

export function PrintPage() {
  const { figures, field } = useEdition<Edition>("vegas");
  return (
    <>
      <div class="stack">
        <p>{t("paper.sheet.help")}</p>
        {field}
        <button type="button" class="button primary" onClick={() => print()}>
          {t("paper.sheet.print")}
        </button>
      </div>
      {figures && <BlankSheet edition={figures} />}
    </>
  );
}

export function BlankSheet({ edition }: { edition: Edition }) {
  const { name, ribbons, shows, bank } = edition;
  const columns = (...names: Column[]) =>
    names.map((column) => <Boxes key={column} label={t(`vegas.short.${column}`)} values={valuesOf(edition, column)} />);
  const signs: GlyphName[] = ["crane", "show", ...CASINOS];
  return (
    <div class="blank-sheet">
      <div class="blank-page">
        <div class="blank-head">
          <span>
            <b>{t("vegas.title")}</b> · {name}
          </span>
          <span class="to-fill">{t("paper.name")}</span>
        </div>
        <InkedCity {...edition} />
        <p class="blank-legend">
          {signs.map((sign) => (
            <span key={sign}>
              <Token name={sign} bare /> {t(`vegas.legend.${sign}`)}
            </span>
          ))}
          <span>
            <Token name="debt" bare /> {t("vegas.score.debt")}
          </span>
          <span>{t("paper.sheet.hotels")}</span>
        </p>
        <div class="blank-track">
          <Token name="ribbon" bare />
          <RibbonBoxes ribbons={ribbons} sheet={{ ribbons: 0, spent: 0 }} />
        </div>
        <p>{t("paper.sheet.track", { refusal: ribbons.refusal })}</p>
        <div class="blank-lines">
          <Line name="shows">
            {(Object.keys(shows) as Side[]).map((side) => (
              <Boxes key={side} label={t(`vegas.short.${side}`)} {...shows[side]} />
            ))}
          </Line>
          <Line name="ribbons">{columns("ribbons")}</Line>
          <Line name="hotels">{columns("large", "small")}</Line>
          <Line name="streaks">
            {columns("streak")}
            <Boxes label="A · B · C · D" values={["", "", "", ""]} />
          </Line>
          <Line name="golf">{columns("par3", "par4", "par5")}</Line>
          <Line name="limo">{columns("vip", "fountain", "stranded")}</Line>
          <Line name="projects">
            <Boxes label={PILES.join(" · ")} values={PILES.map(() => "")} />
          </Line>
          <Line name="debt">
            <span>
              ☐ {t("vegas.vote.borrow")} ☐ {t("vegas.vote.decline")} ·{" "}
              {t("paper.sheet.bank", { ...bank, loans: bank.loans.join("/"), penalty: figure(bank.penalty) })}
            </span>
          </Line>
          <div class="blank-line total">
            <small>{t("paper.sheet.credit")}</small>
            <b>{t("paper.sheet.total")}</b>
            <i />
          </div>
        </div>
      </div>
    </div>
  );
}

/** A line of the score: its columns, and a box for its points. */
function Line({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="blank-line" data-line={name}>
      <b>{t(`vegas.score.${name}`)}</b>
      <div>{children}</div>
      <i />
    </div>
  );
}

function Boxes({ label, values, debts }: { label: string; values: (string | number)[]; debts?: number[] }) {
  return (
    <span class="blank-boxes">
      <span>{label}</span>
      {values.map((value, index) => (
        <i key={index}>
          {value}
          {debts?.includes(index) && <Token name="debt" bare />}
        </i>
      ))}
    </span>
  );
}
