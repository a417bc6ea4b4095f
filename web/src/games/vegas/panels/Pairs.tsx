import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { Targets } from "../../../table/Target";
import { Token } from "../art/Glyph";
import { ControlsContext, Spot } from "../play/controls";
import { figure, type PairView, type Vegas } from "../shapes";

export function Pairs({ board }: { board: Vegas["board"] }) {
  const { pair: drafted, adjustment = 0 } = useContext(ControlsContext)?.draft ?? {};
  const chosen = board.turn?.pair ?? drafted;
  return (
    <Targets as="div" class="pair-row" label={t("vegas.ui.pairs")}>
      {board.pairs.map((pair, index) => {
        const passed = !!chosen && chosen !== index + 1;
        return (
          <Spot
            key={index}
            as="div"
            name={`pair-${index + 1}`}
            class={chosen && !passed ? "pair chosen" : "pair"}
            label={t("vegas.ui.pair", { pair: index + 1 })}
            about={t(`vegas.about.${pair.effect}`)}
          >
            <PairFace key={board.round} pair={pair} adjustment={passed ? 0 : adjustment} />
          </Spot>
        );
      })}
    </Targets>
  );
}

/** The number on the stack, the effect turned over beside it, and the effect that comes next. */
export function PairFace({ pair, adjustment = 0 }: { pair: PairView; adjustment?: number }) {
  return (
    <>
      <span class={(pair.number + adjustment) % 2 ? "pair-number odd" : "pair-number"}>
        {adjustment !== 0 && <s>{pair.number}</s>}
        {figure(pair.number + adjustment)}
      </span>
      <span class={`pair-effect tone-${pair.effect}`} data-rules={pair.effect}>
        <Token name={pair.effect} />
        <span>{t(`vegas.effect.${pair.effect}`)}</span>
        <small>{t(`vegas.hint.${pair.effect}`)}</small>
      </span>
      <span class="pair-next">
        {t("vegas.ui.next")}
        <Token name={pair.next_effect} />
        <span>{t(`vegas.effect.${pair.next_effect}`)}</span>
      </span>
    </>
  );
}
