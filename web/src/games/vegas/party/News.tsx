import { listOf, t } from "../../../locales";
import type { View } from "../../types";
import { Token } from "../art/Glyph";
import { fewNames } from "../rivals/captions";
import type { Sheet } from "../sheet";

const MOST_SHOWN = 3;
/** The log's codes for what is won, the greatest first. */
const KINDS = ["project_met", "large_hotel", "small_hotel"];

interface Award {
  kind: string;
  round: number;
  params: Record<string, unknown>;
  winners: Sheet[];
}

/** The latest hotels and projects, with who won them. Those of the last round are lit. */
export function News({ view, sheets }: { view: View; sheets: Sheet[] }) {
  const awards = new Map<string, Award>();
  let round = 0;
  for (const { code, params, seat } of view.log) {
    const kind = code.slice("vegas.".length);
    const winner = sheets[seat ?? -1];
    if (kind === "round_began") round += 1;
    if (!winner || !KINDS.includes(kind)) continue;
    const key = [round, kind, params.avenue ?? params.project].join();
    awards.set(key, { kind, round, params, winners: [...(awards.get(key)?.winners ?? []), winner] });
  }
  const latest = [...awards].sort(([, a], [, b]) => b.round - a.round || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return (
    <ul class="news plain-list" aria-label={t("vegas.party.news")}>
      {latest.length === 0 && <li>{t("vegas.party.no_news")}</li>}
      {latest.slice(0, MOST_SHOWN).map(([key, award]) => (
        <li key={key} data-fresh={award.round === (view.is_over ? round : round - 1)}>
          <Token name={award.kind === "project_met" ? "project" : "hotel"} />
          <span>
            <b>{listOf(fewNames(award.winners, 2))}</b> {t(`vegas.party.${award.kind}`, award.params)}
          </span>
        </li>
      ))}
    </ul>
  );
}
