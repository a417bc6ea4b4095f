/** What can be done with a table as a whole. */

import { clockInWords, hasClock } from "../lobby/clocks";
import { optionsInWords } from "../lobby/tableFields";
import { t } from "../locales";
import { Switch } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { InvitationLink } from "../shell/InvitationLink";
import { isTournament } from "../tournaments/Onward";
import { useTable } from "./context";
import { CallOffButton, DeleteButton, EndButton, ResignButton } from "./results/Leaving";
import { Removed } from "./results/Removed";
import { useChanges } from "./useChanges";

export function Invite() {
  const { table } = useTable();
  return <InvitationLink path={table.path} label={t("invite.link")} />;
}

/** What the table plays by. */
export function Terms() {
  const { answer } = useTable();
  const terms = [
    ...optionsInWords(answer.game, answer.options),
    clockInWords(answer),
    answer.status === "waiting" && answer.random_order && t("new.random_order"),
    answer.practice && t("new.practice"),
    answer.hints && t("new.hints"),
    answer.edition_changed
      ? t("room.edition.changed", { name: answer.edition.replace(/ \(changed\)$/, "") })
      : t("room.edition", { name: answer.edition }),
    !answer.rated && !answer.practice && t("editions.table_unrated"),
  ];
  return <ul class="terms plain-list row">{terms.map((term) => term && <li key={term}>{term}</li>)}</ul>;
}

export function ScreenLink() {
  const { table, screen } = useTable();
  if (screen) return null;
  return (
    <a class="button small" href={`${table.path}?screen`} target="_blank" rel="noopener">
      <Icon name="screen" />
      {t("screen.open")}
    </a>
  );
}

function StandingsLink() {
  const { part_of } = useTable().answer;
  if (!part_of || !isTournament(part_of)) return null;
  return (
    <a class="button small" href={part_of} data-action="standings">
      <Icon name="crown" />
      {t("tournaments.standings")}
    </a>
  );
}

/** For a game that has started. */
export function TableTools() {
  const { answer } = useTable();
  return (
    <>
      <h3>{t("room.terms")}</h3>
      <Terms />
      <details>
        <summary>{t("invite.watchers")}</summary>
        <div class="stack">
          <Invite />
        </div>
      </details>
      <div class="row">
        <StandingsLink />
        <ScreenLink />
        {answer.status === "playing" && <ResignButton />}
        <CallOffButton />
      </div>
      {answer.is_host && <HostTools />}
    </>
  );
}

function HostTools() {
  const { answer } = useTable();
  const { terms, change, complaint } = useChanges();
  const playing = answer.status === "playing";
  return (
    <>
      <h3>{t("host.tools")}</h3>
      {playing && hasClock(answer) && (
        <Switch label={t("host.pause")} checked={terms.paused} onChange={(paused) => change({ paused })} />
      )}
      {playing && <Switch label={t("new.listed")} checked={terms.listed} onChange={(listed) => change({ listed })} />}
      {complaint}
      <div class="row">
        {playing && <EndButton />}
        <DeleteButton />
      </div>
      <Removed />
    </>
  );
}
