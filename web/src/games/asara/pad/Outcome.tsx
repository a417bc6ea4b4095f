import type { Score } from "../../../api.gen";
import { t } from "../../../locales";
import { Outcome as Working } from "../../../paper/Outcome";
import { RecordButton } from "../../../paper/recording";
import { LineIcon } from "../art/LineIcon";
import { Amount } from "../art/Token";

const title = (line: string) => (
  <>
    <LineIcon line={line} /> {t(line === "years" ? "asara.pad.track" : `asara.score.${line}`)}
  </>
);

export function Outcome({ score, request }: { score: Score; request: object }) {
  return (
    <Working score={score} title={title} total={(points) => <Amount of="prestige">{points}</Amount>}>
      <RecordButton request={{ game: "asara", ...request }} score={score} />
    </Working>
  );
}
