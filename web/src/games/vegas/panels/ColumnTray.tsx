import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { type GlyphName, Token } from "../art/Glyph";
import { ControlsContext, Spot } from "../play/controls";
import { type Column, valuesOf } from "../shapes";
import type { Sheet } from "../sheet";
import { Gain, ShowColumn } from "./Columns";

export const SIGNS: Record<Column, GlyphName> = {
  ribbons: "ribbon",
  large: "hotel",
  small: "hotel",
  streak: "streak",
  par3: "golf",
  par4: "golf",
  par5: "golf",
  vip: "vip",
  fountain: "fountain",
  stranded: "limo",
};

/** Where the score sheet is not in view, the columns that Improve or Show chooses among take the pairs' place. */
export function ColumnTray({ position, sheet, shows }: Sheet & { shows: boolean }) {
  const controls = useContext(ControlsContext);
  const { edition, board } = position.view;
  if (shows) {
    return (
      <Targets as="div" class="show-tray" label={t("vegas.effect.show")}>
        <ShowColumn name="left" edition={edition} sheet={sheet} />
        <ShowColumn name="right" edition={edition} sheet={sheet} />
      </Targets>
    );
  }
  return (
    <Targets as="div" class="improve-tray" label={t("vegas.effect.improve")}>
      {(Object.keys(SIGNS) as Column[]).map((name) => {
        const [now = "", next] = valuesOf(edition, name).slice(board.sheet?.improved[name] ?? 0);
        const gain = controls?.offers.get(`column-${name}`)?.gain;
        const label = t("vegas.ui.column", { column: name, value: now });
        return (
          <Spot key={name} as="div" class="tile" name={`column-${name}`} label={label}>
            <Token name={SIGNS[name]} />
            <span class="tile-name">{t(name === "ribbons" ? "vegas.score.ribbons" : `vegas.short.${name}`)}</span>
            <span class="tile-step">{[now, next].flatMap((value) => value?.split("/")[0] ?? []).join("→")}</span>
            {!!gain && <Gain points={gain} />}
          </Spot>
        );
      })}
    </Targets>
  );
}
