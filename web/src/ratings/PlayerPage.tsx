import { api } from "../api/client";
import type { PlayerProfile } from "../api.gen";
import { loadGames } from "../games";
import { loadLadders } from "../ladder/levels";
import { t } from "../locales";
import { me } from "../player/me";
import { ProfileButton } from "../player/Profile";
import { HeaderButton, Page, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";
import { PastGames } from "./PastGames";

export const loadProfile = (id: string) => api.get<PlayerProfile>(`/players/${id}`);

async function load(id: string) {
  const parts = [loadProfile(id), loadLadders(), import("./Records"), loadGames()] as const;
  const [profile, ladders, { RecordCard }] = await Promise.all(parts);
  return { profile, ladders, RecordCard };
}

/** A player's ratings, rivals, averages and past games. */
export function PlayerPage({ id }: { id: string }) {
  const viewer = useStore(me);
  const { value, ...loading } = useLoad(() => load(id), [id, viewer?.id, viewer?.name]);
  const actions = (
    <>
      <HeaderButton icon="crown" label={t("results")} action="results" onClick={() => navigate("/results")} />
      <ProfileButton />
    </>
  );
  return (
    <Page title={value?.profile.name} actions={actions}>
      {value ? <Contents {...value} own={viewer?.id === id} /> : <Unloaded {...loading} />}
    </Page>
  );
}

function Contents({ profile, ladders, RecordCard, own }: Awaited<ReturnType<typeof load>> & { own: boolean }) {
  return (
    <>
      <h1>
        <bdi>{profile.name}</bdi> {profile.bot && <span class="badge">{t("player.program")}</span>}
      </h1>
      <div class="columns">
        {Object.entries(profile.records).map(([game, record]) => {
          const ladder = ladders[game];
          return ladder && <RecordCard key={game} name={profile.name} {...{ game, record, ladder, own }} />;
        })}
      </div>
      <PastGames games={profile.games} own={own} />
    </>
  );
}
