import type { ComponentChildren } from "preact";
import type { Score } from "../../../api.gen";
import { t } from "../../../locales";
import { Outcome } from "../../../paper/Outcome";
import { figure } from "../shapes";

/** A game's scoring with its working. A debt that cost nothing is explained too, as that is where the loan shows. */
export function Scored(props: { score: Score; children: ComponentChildren }) {
  return (
    <Outcome
      {...props}
      explainsZeros
      title={(line) => t(`vegas.score.${line}`)}
      total={(sum) => <b>{figure(sum)}</b>}
    />
  );
}
