import { t } from "../../locales";
import type { AtTable } from "../context";
import { keptSeats } from "../seats";

/** At a table that needs its host: that the role has passed to the viewer, or that it is about to pass on. */
export function newsOfTheHost({ answer, presence }: AtTable): string | false {
  if (answer.is_host) return answer.notices.some(({ code }) => code === "table.new_host") && t("host.yours");
  if (!presence || keptSeats(answer).length === 0) return false;
  const seats = [...answer.players.keys()].filter((seat) => answer.players[seat]?.id === answer.host);
  const here = seats.length > 0 ? seats.some((seat) => presence.seats.includes(seat)) : presence.spectators > 0;
  return !here && t("host.missing");
}
