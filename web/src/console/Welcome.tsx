/** The club as the home page shows it. */

import { serverInfo } from "../api/catalogue";
import type { ClubProfile } from "../api.gen";
import { t } from "../locales";
import { me } from "../player/me";
import { Store, useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";

/** The club's profile, once an owner has changed it in this page. */
export const profile = new Store<ClubProfile | null>(null);

const loadProfile = async () => profile.value ?? (await serverInfo()).club;

/** Whether the club keeps its lists from this browser. */
export const isVisitor = async () => (me.value ? me.value.role === "visitor" : (await loadProfile()).members_only);

export function Welcome() {
  const player = useStore(me);
  const club = useLoad(loadProfile).value;
  const isShutOut = useLoad(isVisitor, [player]).value;
  return (
    <div class="welcome">
      <h1>{club?.name ?? t("home.heading")}</h1>
      {isShutOut ? <p>{t("club.members_only")}</p> : !player && <p>{t("home.lead")}</p>}
      {player?.role === "owner" && (
        <p>
          <a class="button small" href="/admin" data-action="console">
            {t("console")}
          </a>
        </p>
      )}
    </div>
  );
}
