import { api } from "../api/client";
import { t } from "../locales";
import { Question } from "../shell/actions";
import { address, navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { enrol, me } from "./me";

/** What a private link does, once its holder agrees. Its secret is in the fragment, which no server ever logs. */
export function Arrival() {
  const { pathname, hash } = useStore(address);
  const fragment = new URLSearchParams(hash.slice(1));
  const link = fragment.get("link");
  const claim = fragment.get("claim");
  const forget = () => navigate(pathname, { replace: true });
  const startAfresh = () => {
    forget();
    location.reload();
  };

  if (link) {
    const question = me.value ? t("arrival.link.replaces", { name: me.value.name }) : t("arrival.link.question");
    const signIn = () => api.post("/sessions", { secret: link }).then(startAfresh);
    return <Question label={t("arrival.link")} question={question} action={signIn} onClose={forget} />;
  }
  if (claim) {
    const takeSeat = async () => {
      await enrol(t("name.guest"));
      await api.post(`${pathname}/claim`, { secret: claim });
      startAfresh();
    };
    return (
      <Question label={t("arrival.claim")} question={t("arrival.claim.question")} action={takeSeat} onClose={forget} />
    );
  }
  return null;
}
