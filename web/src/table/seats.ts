import type { Occupant, TableAnswer } from "../api.gen";
import { t } from "../locales";

const SEAT_COLOURS = 6;

/** A seat's colour, which is readable as text on the page's surfaces. Always show it with the name. */
export const seatColour = (seat: number) => `var(--seat-${seat % SEAT_COLOURS})`;

/** Each seat's name. Those that would be the same are numbered. */
export function namesOf(players: Occupant[]): string[] {
  return numbered(players.map(({ kind, name, level }) => (kind === "bot" ? t(`bot.${level}`) : (name ?? ""))));
}

export function numbered(names: string[]): string[] {
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
}

/** The caller's seats that no bot is playing. */
export const ownSeats = ({ seats, players }: TableAnswer) => seats.filter((seat) => !players[seat]?.absence);
