import { useContext } from "preact/hooks";
import { t } from "../../../locales";
import { type GlyphName, Token } from "../art/Glyph";
import { ControlsContext } from "../play/controls";

const SIGNS: [sign: GlyphName, topic: string][] = [
  ["crane", "crane"],
  ["show", "show"],
  ["vip", "limo"],
  ["fountain", "limo"],
  ["money", "debt"],
];

/** What the lots' signs mean. Each opens its rules, which the keyboard reaches with `?` on the lot itself. */
export function Legend() {
  const controls = useContext(ControlsContext);
  return (
    <div class="legend">
      {SIGNS.map(([sign, topic]) => (
        <button key={sign} type="button" tabIndex={-1} data-rules={topic} onClick={() => controls?.openRules(topic)}>
          <Token name={sign} />
          {t(`vegas.legend.${sign}`)}
        </button>
      ))}
    </div>
  );
}
