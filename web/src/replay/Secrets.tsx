import type { Hidden } from "../api.gen";
import { t } from "../locales";
import { seatColour } from "../table/seats";
import { useReplay } from "./context";

/** All that is hidden at this position: each player's secrets, and then the piles. */
export function Secrets({ secrets }: { secrets: Hidden[] }) {
  const { reel, game, names } = useReplay();
  return (
    <>
      {[...new Set(secrets.map(({ seat }) => seat))].map((owner) => (
        <section key={owner} class="secrets" style={owner === null ? {} : { "--seat": seatColour(owner) }}>
          <h2>{owner === null ? t("replay.piles") : <bdi>{names[owner]}</bdi>}</h2>
          <dl>
            {secrets
              .filter(({ seat }) => seat === owner)
              .map(({ kind, items }) => (
                <div key={kind} data-secret={kind}>
                  <dt>{t(`${reel.outline.game}.secret.${kind}`)}</dt>
                  <dd>
                    {items.map((item, index) => (
                      <game.Piece key={index} kind={kind} item={item} />
                    ))}
                  </dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </>
  );
}
