import { t } from "../../../locales";
import { Name } from "../rivals/captions";
import type { Props } from "../shapes";
import type { Sheet } from "../sheet";

const MOST_NAMED = 4;
/** With more than this awaited, a few names would say little. */
const MANY = 12;

/** How many have ended their turn, and the names of the last few. A host taps a name to offer its seat to a bot. */
export function Awaited({ view: { players, to_act }, standIn, sheets }: Props & { sheets: Sheet[] }) {
  const awaited = sheets.filter(({ seat }) => to_act.includes(seat));
  const ready = t("vegas.ui.ready", { count: players - awaited.length, players });
  const isMany = awaited.length > MANY;
  const named = isMany ? [] : awaited.slice(0, awaited.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const unnamed = awaited.length - named.length;
  return (
    <section class="awaited" aria-label={ready} style={{ "--share": 1 - awaited.length / players }}>
      <b>{ready}</b>
      <p>
        <span>{t(isMany ? "vegas.party.many_awaited" : "vegas.party.awaited")}</span>
        {named.map((each) =>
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
        {!isMany && unnamed > 0 && <span>{t("vegas.ui.more", { count: unnamed })}</span>}
      </p>
    </section>
  );
}
