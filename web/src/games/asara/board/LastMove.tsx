import { say, t } from "../../../locales";
import type { LogEntry } from "../../types";
import { Landmark } from "../art/Landmark";
import { Tile } from "../art/Tile";
import { Amount, Token } from "../art/Token";
import { sentences } from "../words";
import { eventOf, factsOf, type PastTurn } from "./history";
import { useScene } from "./scene";

/** What a rival's last turn got them, in a bubble over their towers. A tap puts it in words. */
export function LastMove({ turn, side }: { turn: PastTurn; side: "left" | "right" }) {
  const { names, explain } = useScene();
  const gains = turn.entries.flatMap((entry) => gainOf(entry) ?? []);
  if (gains.length === 0) return null;
  const text = sentences(...turn.entries.map((entry) => say(entry, names)));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: only a short cut, as the log has the same words
    <div class={`asara-last-move ${side}`} role="img" aria-label={text} title={text} onClick={() => explain({ text })}>
      <small>{t(`asara.area.${turn.area}`)}</small>
      {gains}
    </div>
  );
}

function gainOf(entry: LogEntry) {
  const { tile = "", payout, count, prestige } = factsOf(entry);
  switch (eventOf(entry)) {
    case "bought":
    case "bribed":
      return <Tile tile={tile} />;
    case "hired_spy":
      return <Landmark name="spies" />;
    case "drew":
      return <Landmark name="lit" />;
    case "took_coins":
      return <Amount of="coin">{`+${payout}`}</Amount>;
    case "took_patronage":
      return <Token name="patronage" />;
    case "recruited":
      return <Amount of="cards">{`+${count}`}</Amount>;
    case "built":
      return <Amount of="prestige">{`+${prestige}`}</Amount>;
  }
}
