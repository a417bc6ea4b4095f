import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Backup, Census, ClubInvitation, ClubProfile, Invitation, Overview, Schedule } from "../api.gen";
import { language, t } from "../locales";
import { GraveButton, useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form, Select, Switch } from "../shell/fields";
import { Unloaded } from "../shell/Page";
import { ShareLink } from "../shell/ShareLink";
import { useLoad } from "../shell/useLoad";
import { Card, momentOf } from "./parts";
import { profile } from "./Welcome";

const REFRESH_EVERY = 10_000;
const REFRESH_IN_A_BACKUP = 1000;
const LONGEST_NAME = 60;

/** What other parts of the page let an owner set. */
const SECTIONS = import.meta.glob<FunctionComponent>("/src/*/ConsoleSection.tsx", { eager: true, import: "default" });

export function Club() {
  const { value, ...loading } = useLoad(() => api.get<Overview>("/admin/club"));
  const isBackingUp = value?.backups[0]?.status === "running";
  useEffect(() => {
    const timer = setInterval(loading.reload, isBackingUp ? REFRESH_IN_A_BACKUP : REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [isBackingUp]);
  if (!value) return <Unloaded {...loading} />;
  return (
    <>
      <Counts census={value.census} schedule={value.schedule} />
      <Profile club={value.club} />
      <Invitations invitations={value.invitations} onChange={loading.reload} />
      <Backups backups={value.backups} schedule={value.schedule} onChange={loading.reload} />
      {Object.entries(SECTIONS).map(([path, Section]) => (
        <Section key={path} />
      ))}
    </>
  );
}

function Counts({ census, schedule }: { census: Census; schedule: Schedule }) {
  const counts = { players: census.players, sockets: census.sockets, ...census.tables, ...census.queues };
  return (
    <Card title={t("console.now")}>
      <dl class="console-counts">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt class="muted">{t(`console.count.${name}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {schedule.idle_guest_days > 0 && (
        <p class="muted">{t("console.guests_expire", { days: schedule.idle_guest_days })}</p>
      )}
      {schedule.idle_table_days > 0 && (
        <p class="muted">{t("console.tables_expire", { days: schedule.idle_table_days })}</p>
      )}
    </Card>
  );
}

/** Only what was edited is sent, so that another owner's changes stay. */
function Profile({ club }: { club: ClubProfile }) {
  const [edits, setEdits] = useState<Partial<ClubProfile>>({});
  const [saved, setSaved] = useState<{ over: ClubProfile; club: ClubProfile }>();
  const { run, complaint } = useAction();
  const shown = { ...(saved?.over === club ? saved.club : club), ...edits };
  const edit = (more: Partial<ClubProfile>) => setEdits({ ...edits, ...more });
  const zones = [...new Set(["UTC", shown.time_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const save = async () => {
    const changed = await api.patch<ClubProfile>("/admin/club", edits);
    profile.set(changed);
    setSaved({ over: club, club: changed });
    setEdits((latest) => (latest === edits ? {} : latest));
  };
  return (
    <Card title={t("console.tab.club")}>
      <Form onSubmit={() => run(save)}>
        <label class="field">
          <span>{t("console.name")}</span>
          <input
            value={shown.name ?? ""}
            maxLength={LONGEST_NAME}
            onInput={(event) => edit({ name: event.currentTarget.value })}
          />
        </label>
        <Select
          label={t("console.time_zone")}
          value={shown.time_zone}
          options={zones.map((zone) => [zone, zone])}
          onChange={(time_zone) => edit({ time_zone })}
        />
        <Switch
          label={t("console.members_only")}
          help={t("console.members_only.help")}
          checked={shown.members_only}
          onChange={(members_only) => edit({ members_only })}
        />
        {complaint}
        <div class="row">
          <button type="submit" class="button primary" data-action="save-club">
            {t("console.save")}
          </button>
          <span class="muted" role="status">
            {saved && Object.keys(edits).length === 0 && t("console.saved")}
          </span>
        </div>
      </Form>
    </Card>
  );
}

function Invitations({ invitations, onChange }: { invitations: ClubInvitation[]; onChange(): void }) {
  const [link, setLink] = useState<Invitation | null>(null);
  const { run, complaint } = useAction();
  const invite = () => api.post<Invitation>("/admin/invitations").then(setLink).then(onChange);
  return (
    <Card title={t("console.invitations")}>
      <p class="muted">{t("console.invitations.help")}</p>
      <ul class="console-list plain-list ruled">
        {invitations.map(({ id, role, expires_at }) => (
          <li key={id}>
            <span class="grow">{t(`console.invitation.${role}`, { time: momentOf(expires_at) })}</span>
            <GraveButton
              label={t("console.revoke")}
              question={t("console.revoke.question")}
              action={() => api.delete(`/admin/invitations/${id}`).then(onChange)}
            />
          </li>
        ))}
      </ul>
      {complaint}
      <div class="row">
        <button type="button" class="button" data-action="invite" onClick={() => run(invite)}>
          {t("console.invite")}
        </button>
      </div>
      {link && (
        <Dialog title={t("console.invite")} onClose={() => setLink(null)}>
          <p>{t("console.shown_once")}</p>
          {link.local_only && <p class="callout">{t("console.local_only")}</p>}
          <ShareLink label={t("console.invite")} {...link} />
        </Dialog>
      )}
    </Card>
  );
}

function Backups({ backups, schedule, onChange }: { backups: Backup[]; schedule: Schedule; onChange(): void }) {
  const { run, complaint } = useAction();
  const megabytes = new Intl.NumberFormat(language(), { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  const { backup_hours: hours, backups_kept: kept } = schedule;
  return (
    <Card title={t("console.backups")}>
      <p class="muted">{hours ? t("console.backups.schedule", { hours, kept }) : t("console.backups.off")}</p>
      <ul class="console-list plain-list ruled">
        {backups.map(({ file, started_at, status, size, failure }) => (
          <li key={file}>
            <div class="grow">
              <div class="row">
                <strong>{momentOf(started_at)}</strong>
                <span class="badge">{t(`console.backup.${status}`)}</span>
                {size !== null && <span class="muted">{megabytes.format(size / 1e6)}</span>}
              </div>
              <p class={failure ? "complaint" : "muted"}>{failure ?? file}</p>
            </div>
          </li>
        ))}
      </ul>
      {complaint}
      <div class="row">
        <button
          type="button"
          class="button"
          data-action="back-up"
          onClick={() => run(() => api.post("/admin/backups").then(onChange))}
        >
          {t("console.back_up")}
        </button>
      </div>
    </Card>
  );
}
