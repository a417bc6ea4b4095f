import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Invitation } from "../api.gen";
import { t } from "../locales";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { type Tool, Unloaded } from "../shell/Page";
import { ShareLink } from "../shell/ShareLink";
import { useLoad } from "../shell/useLoad";
import { useReplay } from "./context";
import { PlayFromHere } from "./PlayFromHere";
import type { Reel } from "./reel";

/** The header's buttons, with their dialogs. */
export function useActions(reel: Reel) {
  const [dialog, setDialog] = useState<"branch" | "link" | null>(null);
  const open = (name: typeof dialog) => () => {
    reel.update({ playing: false });
    setDialog(name);
  };
  const close = () => setDialog(null);
  const download = () => {
    const { game, id } = reel.outline;
    Object.assign(document.createElement("a"), {
      href: `/api${reel.path}/record`,
      download: `${game}-${id}.json`,
    }).click();
  };
  const tools: Tool[] = [
    { icon: "branch", label: t("replay.branch"), action: "branch", onClick: open("branch") },
    { icon: "share", label: t("replay.link"), action: "link", onClick: open("link") },
    { icon: "download", label: t("outcome.record"), action: "record", onClick: download },
  ];
  return {
    tools,
    dialog: dialog && (dialog === "branch" ? <PlayFromHere onClose={close} /> : <LinkDialog onClose={close} />),
  };
}

function LinkDialog({ onClose }: { onClose(): void }) {
  const { reel } = useReplay();
  const { at, viewpoint } = reel.value;
  const about = (part: string) =>
    `${reel.path}/positions/${at}/${part}${viewpoint === "all" ? "" : `?seat=${viewpoint}`}`;
  const path = about("link");
  const { value: link, ...loading } = useLoad(() => api.get<Invitation>(path), [path]);
  return (
    <Dialog title={t("replay.link")} onClose={onClose}>
      {link ? <ShareLink label={t("replay.link")} {...link} /> : <Unloaded {...loading} />}
      <a
        class="button"
        href={`/api${about("file")}`}
        download={`${reel.outline.game}-${at}.toml`}
        data-action="position"
      >
        <Icon name="download" />
        {t("position.save")}
      </a>
    </Dialog>
  );
}
