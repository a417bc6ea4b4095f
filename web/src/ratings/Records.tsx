/** A player's record in each game. It is fetched when a player's page is first opened. */

import type { GameLadder, GameRecord, HeadToHead, LineAverage } from "../api.gen";
import { Climb, NextLevel } from "../ladder/Climb";
import { t } from "../locales";
import { Elo } from "./Elo";
import { History } from "./History";
import { nameOf } from "./PastGames";

const OUTCOMES = ["ahead", "level", "behind"] as const;

interface Props {
  game: string;
  name: string;
  record: GameRecord;
  ladder: GameLadder;
  own: boolean;
}

export function RecordCard({ game, name, record, ladder, own }: Props) {
  const { rating, history, beaten, head_to_head, averages } = record;
  return (
    <section class="record card stack" data-game={game}>
      <h2>{t(`${game}.title`)}</h2>
      {rating ? (
        <p class="current-rating">
          <Elo {...rating} />
          <span class="muted">{t("rating.games", { count: rating.games })}</span>
          {rating.provisional && <span class="badge">{t("rating.provisional")}</span>}
        </p>
      ) : (
        <p class="muted">{t("rating.none")}</p>
      )}
      <History points={history} />
      {(own || beaten) && <Climb levels={ladder.levels} beaten={beaten} />}
      {own && <NextLevel game={game} ladder={ladder} />}
      {head_to_head.length > 0 && <HeadToHeads records={head_to_head} />}
      {averages.length > 0 && <Averages {...{ game, name, averages }} />}
    </section>
  );
}

function HeadToHeads({ records }: { records: HeadToHead[] }) {
  return (
    <table class="figures head-to-head">
      <caption class="muted">{t("record.head_to_head")}</caption>
      <Headings words={["rival", ...OUTCOMES].map((column) => t(`record.${column}`))} />
      <tbody>
        {records.map(({ rival, ...counts }) => (
          <tr key={rival.player ?? rival.level}>
            <th scope="row">{rival.player ? <a href={`/players/${rival.player}`}>{rival.name}</a> : nameOf(rival)}</th>
            {OUTCOMES.map((outcome) => (
              <td key={outcome}>{counts[outcome]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Averages({ game, name, averages }: { game: string; name: string; averages: LineAverage[] }) {
  const sum = (side: "own" | "club") => averages.reduce((total, average) => total + average[side], 0);
  const rows = [
    ...averages.map(({ line, own, club }) => ({ words: t(`${game}.score.${line}`), own, club })),
    { words: t("score.total"), own: sum("own"), club: sum("club") },
  ];
  return (
    <table class="figures averages">
      <caption class="muted">{t("record.averages")}</caption>
      <Headings words={[t("record.line"), name, t("record.club")]} />
      <tbody>
        {rows.map(({ words, own, club }) => (
          <tr key={words}>
            <th scope="row">{words}</th>
            <td>{own.toFixed(1)}</td>
            <td>{club.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Headings({ words }: { words: string[] }) {
  return (
    <thead>
      <tr>
        {words.map((word) => (
          <th key={word} scope="col">
            {word}
          </th>
        ))}
      </tr>
    </thead>
  );
}
