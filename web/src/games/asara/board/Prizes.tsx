import { t } from "../../../locales";
import { LineIcon } from "../art/LineIcon";
import { Amount } from "../art/Token";
import { useScene } from "./scene";

/** What a player won in the contests, on ribbons over their towers. A first prize has a golden one. */
export function Prizes({ seat }: { seat: number }) {
  const { contests, standings } = useScene().guide.details;
  const points = (line: string) => standings[seat]?.lines[line] ?? 0;
  return (
    <div class="asara-prizes">
      {contests
        .filter(({ name }) => points(name) > 0)
        .map(({ name, entries }) => (
          <p key={name} data-first={entries.some((entry) => entry.seat === seat && entry.place === 1)}>
            <LineIcon line={name} />
            <span>{t(`asara.score.${name}`)}</span>
            <Amount of="prestige">{points(name)}</Amount>
          </p>
        ))}
    </div>
  );
}
