import { api } from "../api/client";
import type { Invitation } from "../api.gen";
import { t } from "../locales";
import { Unloaded } from "./Page";
import { ShareLink } from "./ShareLink";
import { useLoad } from "./useLoad";

/** The link to something below `/api`. */
export function InvitationLink({ path, label }: { path: string; label: string }) {
  const { value, ...loading } = useLoad(() => api.get<Invitation>(`${path}/invitation`), [path]);
  if (!value) return <Unloaded {...loading} />;
  return (
    <>
      {value.local_only && (
        <p class="callout">
          {t("invite.local_only")} <code>serai serve --host 0.0.0.0</code>
        </p>
      )}
      <ShareLink label={label} {...value} />
    </>
  );
}
