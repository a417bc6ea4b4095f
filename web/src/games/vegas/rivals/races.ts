/** Where a rival is near a prize that the player is also after. It only compares figures that both sheets show. */

import { t } from "../../../locales";
import type { GlyphName } from "../art/Glyph";
import { AVENUES, LOTS, STREETS } from "../city/geometry";
import { unspent } from "../shapes";
import type { Sheet } from "../sheet";

export interface Race {
  sign: GlyphName;
  /** The prize in words, and the street or avenue that tells it from others of its sign. */
  prize: string;
  place?: string;
  theirs: number;
  mine: number;
  /** What wins it, unless it goes to whoever has the most. */
  need?: number;
}

/** The most pressing come first: those that the rival is fewest steps from winning. */
export function racesBetween(own: Sheet, rival: Sheet): Race[] {
  if (own.position.view.board.phase === "over") return [];
  const toGo = ({ theirs, need }: Race) => (need ? need - theirs : 2);
  return [...projects(own, rival), ...hotels(own, rival), ...streaks(own, rival), ...ribbons(own, rival)].sort(
    (a, b) => toGo(a) - toGo(b),
  );
}

const halfway = ({ theirs, mine, need = 0 }: Race) => 2 * Math.min(theirs, mine) >= need;
const close = (least: number) => (race: Race) =>
  Math.min(race.theirs, race.mine) >= least && Math.abs(race.theirs - race.mine) <= 1;

function projects(own: Sheet, rival: Sheet): Race[] {
  return own.position.view.board.projects.flatMap(({ name, taken }, pile) => {
    const [theirs = 0, need = 1] = rival.standing.progress[pile] ?? [];
    const [mine = 0] = own.standing.progress[pile] ?? [];
    const contested = !taken && mine > 0 && 2 * theirs >= need;
    return contested ? [{ sign: "project", prize: t(`vegas.project.${name}`), theirs, mine, need }] : [];
  });
}

function hotels(own: Sheet, rival: Sheet): Race[] {
  const filled = ({ sheet }: Sheet, avenue: number) =>
    STREETS.filter((street) => sheet.numbers[LOTS.indexOf(street + avenue)] !== null).length;
  return AVENUES.filter((avenue) => !own.position.view.board.hotels_taken.includes(avenue))
    .map(
      (avenue): Race => ({
        sign: "hotel",
        prize: t("vegas.race.hotel", { avenue }),
        place: String(avenue),
        theirs: filled(rival, avenue),
        mine: filled(own, avenue),
        need: STREETS.length,
      }),
    )
    .filter(halfway);
}

function streaks(own: Sheet, rival: Sheet): Race[] {
  return STREETS.map(
    (street, row): Race => ({
      sign: "streak",
      prize: t("vegas.race.streak", { street }),
      place: street,
      theirs: rival.standing.streaks[row] ?? 0,
      mine: own.standing.streaks[row] ?? 0,
    }),
  )
    .filter(({ place = "" }) => [own, rival].some(({ standing }) => standing.leads.includes(place)))
    .filter(close(2));
}

function ribbons(own: Sheet, rival: Sheet): Race[] {
  const race: Race = {
    sign: "ribbon",
    prize: t("vegas.race.ribbons"),
    theirs: unspent(rival.sheet),
    mine: unspent(own.sheet),
  };
  return [race].filter(close(1));
}
