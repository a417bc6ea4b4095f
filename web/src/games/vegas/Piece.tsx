import { t } from "../../locales";
import type { PieceProps } from "../types";
import { Token } from "./art/Glyph";
import type { Effect } from "./shapes";

export function Piece({ kind, item }: PieceProps) {
  if (kind === "vote") return <b>{t(`vegas.vote.${item}`)}</b>;
  const [number, effect] = item.split("-");
  const name = t("vegas.ui.card", { number, effect });
  return (
    <span class="vegas-art vegas-piece" role="img" aria-label={name} title={name}>
      {number}
      <Token name={effect as Effect} />
    </span>
  );
}
