import { t } from "../../../locales";
import { Name } from "../rivals/captions";
import type { Props } from "../shapes";
import type { Sheet } from "../sheet";

const MOST_NAMED = 4;

/** How many have ended their turn, and the names of the last few. A host taps a name to offer its seat to a bot. */
export function Awaited({ view: { players, to_act }, standIn, sheets }: Props & { sheets: Sheet[] }) {
  const awaited = sheets.filter(({ seat }) => to_act.includes(seat));
  const ready = t("vegas.ui.ready", { count: players - awaited.length, players });
  return (
    <section class="awaited" aria-label={ready} style={{ "--share": 1 - awaited.length / players }}>
      <b>{ready}</b>
      <p>
        <span>{t(awaited.length > MOST_NAMED ? "vegas.party.many_awaited" : "vegas.party.awaited")}</span>
        {awaited.length <= MOST_NAMED &&
          awaited.map((each) =>
            standIn ? (
              <button
                key={each.seat}
                type="button"
                data-stand-in={each.seat}
                title={t("vegas.party.stand_in", { name: each.name })}
                onClick={() => standIn(each.seat)}
              >
                <Name {...each} />
              </button>
            ) : (
              <Name key={each.seat} {...each} />
            ),
          )}
      </p>
    </section>
  );
}
