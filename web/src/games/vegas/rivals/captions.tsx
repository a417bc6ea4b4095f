/** The words that go with a seat wherever it is shown. */

import { t } from "../../../locales";
import { seatColour } from "../../../table/seats";
import { Token } from "../art/Glyph";
import { LOTS } from "../city/geometry";
import { writtenLots } from "../play/latest";
import { EFFECTS } from "../shapes";
import type { Sheet } from "../sheet";

export function Name({ position: { names }, seat, name }: Sheet) {
  return (
    <bdi class="name" title={names[seat]} style={{ color: seatColour(seat) }}>
      {name}
    </bdi>
  );
}

/** A tick once the seat has ended its turn, or a cross if it has forfeited the game. */
export function Ready({ position: { view }, seat }: Sheet) {
  const forfeited = view.result?.forfeited?.includes(seat);
  if (!forfeited && (view.board.phase === "over" || view.to_act.includes(seat))) return null;
  const label = t(forfeited ? "vegas.party.forfeited" : "vegas.ui.ended");
  return (
    <span class="ended" role="img" aria-label={label} title={label}>
      {forfeited ? <Token name="cross" /> : <Token name="check" bare />}
    </span>
  );
}

/** What the seat did in the last round: its number, its lot and its effect. */
export function LastTurn({ position, sheet, latest }: Sheet) {
  const [lot] = writtenLots(latest);
  const effect = EFFECTS.find((each) => latest.some(({ kind }) => kind === each));
  if (latest.length === 0) return null;
  return (
    <span class="last-turn" key={position.view.board.round} title={t("vegas.ui.last_turn")}>
      {lot ? `${sheet.numbers[LOTS.indexOf(lot)]}→${lot}` : t("vegas.ui.refused")}
      {effect && (
        <span role="img" aria-label={t(`vegas.effect.${effect}`)}>
          <Token name={effect} />
        </span>
      )}
    </span>
  );
}

/** The first few of these seats' names, and then how many more there are. */
export function fewNames(seats: Pick<Sheet, "name">[], most = 3): string[] {
  const names = seats.map(({ name }) => name);
  return names.length <= most
    ? names
    : [...names.slice(0, most - 1), t("vegas.ui.more", { count: names.length - most + 1 })];
}
