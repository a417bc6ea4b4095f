import type { LogEntry, View } from "../games/types";

/** The log since the viewer's last move. A spectator gets it since that of the first seat to act. */
export function sinceMyMove({ log, seat, to_act }: View): LogEntry[] {
  const viewer = seat ?? to_act[0];
  return log.slice(log.findLastIndex((entry) => entry.seat === viewer && entry.params.move) + 1);
}
