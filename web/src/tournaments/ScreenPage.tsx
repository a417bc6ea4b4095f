import { useLayoutEffect, useRef } from "preact/hooks";
import { inWords } from "../api/client";
import type { TournamentAnswer } from "../api.gen";
import { t } from "../locales";
import { Page, Unloaded, useTitle } from "../shell/Page";
import { pathOf, titleOf, useTournament } from "./following";
import { figure, Progress, useInvitation } from "./parts";
import { Round } from "./Round";
import { Entrant } from "./Standings";

const [SMALLEST_TYPE, LINES_AT_LARGEST, STEP] = [10, 20, 0.94];

/** For the room's screen, which nobody scrolls: the standings, the latest round and the way to join. */
export function ScreenPage({ id }: { id: string }) {
  const followed = useTournament(pathOf(id));
  if (followed.value) return <Screen tournament={followed.value} error={followed.error} />;
  return (
    <Page>
      <Unloaded {...followed} />
    </Page>
  );
}

function Screen({ tournament, error }: { tournament: TournamentAnswer; error: unknown }) {
  const { id, name, status, standings, rounds, takes_newcomers } = tournament;
  const invitation = useInvitation(id).value;
  const round = rounds.at(-1);
  const rows = standings.filter(({ attendance }) => status !== "waiting" || attendance === "in");
  useTitle(name);
  return (
    <main ref={useLargestType()} class="tournament-screen" data-status={status}>
      <header>
        <h1>
          <a href={pathOf(id)}>{name}</a>
        </h1>
        <Progress tournament={tournament} />
        {!!error && (
          <p class="complaint" role="alert">
            {inWords(error)}
          </p>
        )}
      </header>
      <section>
        <h2>{t(round ? "tournaments.standings" : "tournaments.entrants")}</h2>
        <ol class="plain-list tournament-ranks">
          {rows.map((row) => (
            <li key={row.entrant}>
              {round && <span class="tournament-rank">{row.rank}</span>}
              <span class="grow">
                <Entrant {...row} />
              </span>
              {round && <strong>{figure(row.points)}</strong>}
            </li>
          ))}
        </ol>
      </section>
      {round && (
        <section>
          <h2>{titleOf(round)}</h2>
          <Round {...{ tournament, round }} />
        </section>
      )}
      {takes_newcomers && invitation && (
        <figure>
          <img src={invitation.qr} alt={t("share.qr")} />
          <figcaption>{t(invitation.local_only ? "tournaments.local_only" : "tournaments.scan")}</figcaption>
        </figure>
      )}
    </main>
  );
}

/** Sets an element's type to the largest at which all of it is in view. */
function useLargestType() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const frame = element.current;
      for (let size = innerHeight / LINES_AT_LARGEST; frame; size *= STEP) {
        frame.style.fontSize = `${Math.max(size, SMALLEST_TYPE)}px`;
        if (size <= SMALLEST_TYPE || (frame.offsetHeight <= innerHeight && frame.scrollWidth <= innerWidth)) break;
      }
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return element;
}
