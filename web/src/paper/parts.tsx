/** What the pages of a real table have in common. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inWords } from "../api/client";
import { t } from "../locales";
import { enrol, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { InvitationLink } from "../shell/InvitationLink";
import { Page, Unloaded } from "../shell/Page";
import type { Followed } from "./useFollowed";
import "./paper.css";

interface FollowedPageProps<T> {
  title: string;
  width?: "narrow" | "normal";
  followed: Followed<T>;
  children(value: T): ComponentChildren;
}

/** A page that keeps what it last heard while the server is out of reach, and says so. */
export function FollowedPage<T>({ followed, children, ...page }: FollowedPageProps<T>) {
  const { value, error } = followed;
  return (
    <Page {...page}>
      {value ? children(value) : <Unloaded {...followed} />}
      {!!value && !!error && (
        <p class="complaint paper-stale" role="alert">
          {inWords(error)}
        </p>
      )}
    </Page>
  );
}

/** The link to something below `/api/paper`. */
export const PaperLink = ({ path }: { path: string }) => (
  <InvitationLink path={`/paper${path}`} label={t("paper.link")} />
);

export function ShareButton({ path, help }: { path: string; help: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t("paper.share")}
      </button>
      {open && (
        <Dialog title={t("paper.share")} onClose={() => setOpen(false)}>
          <p>{help}</p>
          <PaperLink path={path} />
        </Dialog>
      )}
    </>
  );
}

/** A form's field for the name of someone who has given none yet. `join` makes them a player. */
export function useOwnName(suggested = "") {
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? suggested;
  return { field: needsName() && <NameField value={name} onChange={setTyped} />, join: () => enrol(name) };
}

/** A figure as people type it, in digits of any width. What is no whole number stays text, for the server to refuse. */
export function figureOf(typed: string): number | string {
  const digits = typed.normalize("NFKC").replace("−", "-").trim();
  return /^(-?\d+)?$/.test(digits) ? Number(digits) : typed;
}
