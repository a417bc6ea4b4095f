import { useState } from "preact/hooks";
import type { TournamentAnswer } from "../api.gen";
import { clockInWords, NO_CLOCK } from "../lobby/clocks";
import type { Options } from "../lobby/plan";
import { optionsInWords } from "../lobby/tableFields";
import { t } from "../locales";
import { FollowedPage } from "../paper/parts";
import { Dialog } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { InvitationLink } from "../shell/InvitationLink";
import { Entry, type Props } from "./Entry";
import { type Fixture, pathOf, titleOf, useTournament } from "./following";
import { Organising } from "./Organising";
import { Progress } from "./parts";
import { ResultDialog } from "./ResultDialog";
import { Round } from "./Round";
import { Standings } from "./Standings";

export function TournamentPage({ id }: { id: string }) {
  const followed = useTournament(pathOf(id));
  const { change } = followed;
  return (
    <FollowedPage title={followed.value?.name ?? t("tournaments")} width="narrow" followed={followed}>
      {(tournament) => (
        <>
          <Heading tournament={tournament} />
          <Entry {...{ tournament, change }} />
          {tournament.may_organise && <Organising {...{ tournament, change }} />}
          <Standings tournament={tournament} />
          <Rounds {...{ tournament, change }} />
        </>
      )}
    </FollowedPage>
  );
}

function termsInWords({ terms, planned_rounds, rated, organiser }: TournamentAnswer): string {
  return [
    t(`${terms.game}.title`),
    ...optionsInWords(terms.game, terms.options as Options),
    terms.edition,
    t(`tournaments.format.${terms.format}`),
    t("tournaments.size.words", { size: terms.table_size }),
    planned_rounds && t("tournaments.rounds.words", { rounds: planned_rounds }),
    terms.final && t("tournaments.final"),
    terms.duplicate && t("tournaments.duplicate"),
    terms.real_tables ? t("tournaments.venue.real") : clockInWords({ ...NO_CLOCK, ...terms }),
    rated && t("tournaments.rated"),
    organiser && t("tournaments.by", { name: organiser }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Heading({ tournament }: { tournament: TournamentAnswer }) {
  const [inviting, setInviting] = useState(false);
  const path = pathOf(tournament.id);
  return (
    <div class="stack">
      <h1>
        <bdi>{tournament.name}</bdi>
      </h1>
      <p class="muted">{termsInWords(tournament)}</p>
      <Progress tournament={tournament} />
      <div class="row">
        {tournament.takes_newcomers && (
          <button type="button" class="button small" data-action="invite" onClick={() => setInviting(true)}>
            <Icon name="share" />
            {t("tournaments.invite")}
          </button>
        )}
        <a class="button small" href={`${path}/screen`} data-action="screen">
          <Icon name="screen" />
          {t("tournaments.screen")}
        </a>
        {tournament.status !== "waiting" && (
          <a class="button small" href={`/api${path}/standings.csv`} download data-action="export">
            <Icon name="download" />
            {t("tournaments.csv")}
          </a>
        )}
      </div>
      {inviting && (
        <Dialog title={t("tournaments.invite")} onClose={() => setInviting(false)}>
          <InvitationLink path={path} label={t("tournaments.link")} />
        </Dialog>
      )}
    </div>
  );
}

/** The latest first. An earlier round that is over is folded. */
function Rounds({ tournament, change }: Props) {
  const [entering, setEntering] = useState<Fixture | null>(null);
  const { rounds } = tournament;
  const actions = ({ round, game }: Fixture) => (
    <>
      {game.table && (
        <a class="button small" href={`/tables/${game.table}`}>
          {t("tournaments.look")}
        </a>
      )}
      {game.table && game.source && (
        <a class="button small" href={`/replays/${game.table}`}>
          {t("outcome.replay")}
        </a>
      )}
      {game.may_enter && (
        <button type="button" class="button small" data-action="enter" onClick={() => setEntering({ round, game })}>
          {t(game.finished ? "tournaments.correct" : "tournaments.enter")}
        </button>
      )}
    </>
  );
  return (
    <>
      {[...rounds].reverse().map((round, index) => (
        <details
          key={round.number}
          class="card tournament-round"
          open={index === 0 || round.games.some(({ finished }) => !finished)}
        >
          <summary>
            <h2>{titleOf(round)}</h2>
          </summary>
          <div class="stack">
            <Round {...{ tournament, round }} actions={(game) => actions({ round, game })} />
          </div>
        </details>
      ))}
      {entering && <ResultDialog {...{ tournament, change, ...entering }} onClose={() => setEntering(null)} />}
    </>
  );
}
