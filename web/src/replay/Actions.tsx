import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Invitation } from "../api.gen";
import { t } from "../locales";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { HeaderButton, Unloaded } from "../shell/Page";
import { ShareLink } from "../shell/ShareLink";
import { useLoad } from "../shell/useLoad";
import { useReplay } from "./context";
import { PlayFromHere } from "./PlayFromHere";

/** The header's buttons, with their dialogs. */
export function Actions() {
  const { reel } = useReplay();
  const [dialog, setDialog] = useState<"branch" | "link" | null>(null);
  const open = (name: typeof dialog) => () => {
    reel.update({ playing: false });
    setDialog(name);
  };
  const close = () => setDialog(null);
  const { game, id } = reel.outline;
  return (
    <>
      <span class="to-notes">
        <HeaderButton
          icon="review"
          label={t("replay.tab.review")}
          action="notes"
          onClick={() => document.querySelector(".replay-notes")?.scrollIntoView()}
        />
      </span>
      <HeaderButton icon="branch" label={t("replay.branch")} action="branch" onClick={open("branch")} />
      <HeaderButton icon="share" label={t("replay.link")} action="link" onClick={open("link")} />
      <a class="button quiet header-button" href={`/api${reel.path}/record`} download={`${game}-${id}.json`}>
        <Icon name="download" />
        <span class="header-label">{t("outcome.record")}</span>
      </a>
      {dialog === "branch" && <PlayFromHere onClose={close} />}
      {dialog === "link" && <LinkDialog onClose={close} />}
    </>
  );
}

function LinkDialog({ onClose }: { onClose(): void }) {
  const { reel } = useReplay();
  const { at, viewpoint } = reel.value;
  const path = `${reel.path}/positions/${at}/link${viewpoint === "all" ? "" : `?seat=${viewpoint}`}`;
  const { value: link, ...loading } = useLoad(() => api.get<Invitation>(path), [path]);
  return (
    <Dialog title={t("replay.link")} onClose={onClose}>
      {link ? <ShareLink label={t("replay.link")} {...link} /> : <Unloaded {...loading} />}
    </Dialog>
  );
}
