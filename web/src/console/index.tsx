/** The way into the owner's console, which is fetched when it is first opened. */

import { t } from "../locales";
import { me } from "../player/me";
import { Missing, Page, Unloaded } from "../shell/Page";
import { useStore } from "../shell/store";
import { useLoad } from "../shell/useLoad";

export function Console({ tab = "club" }: { tab?: string }) {
  const isOwner = useStore(me)?.role === "owner";
  const { value, ...loading } = useLoad(() => import("./ConsolePage"));
  if (!isOwner) return <Missing title={t("console")} text={t("console.owners_only")} />;
  if (value) return <value.ConsolePage tab={tab} />;
  return (
    <Page>
      <Unloaded {...loading} />
    </Page>
  );
}
