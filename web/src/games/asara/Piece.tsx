import { t } from "../../locales";
import type { PieceProps } from "../types";
import { Card } from "./art/Card";
import { Tile } from "./art/Tile";
import { Amount } from "./art/Token";
import { tileName } from "./words";

const KINDS_OF_CARD = ["hand", "face_down", "cards"];

export function Piece({ kind, item }: PieceProps) {
  if (kind === "coins") return <Amount of="coin">{item}</Amount>;
  const isCard = KINDS_OF_CARD.includes(kind);
  const name = isCard ? t("asara.card_name", { colour: item }) : tileName(item);
  return (
    <span role="img" aria-label={name} title={name} style={{ width: isCard ? "20px" : "28px" }}>
      {isCard ? <Card colour={item} small /> : <Tile tile={item} />}
    </span>
  );
}
