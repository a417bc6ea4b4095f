import { useRef } from "preact/hooks";
import { gameInfo } from "../../../api/catalogue";
import { inWords } from "../../../api/client";
import type { AsaraEdition } from "../../../api.gen";
import { daggers, Unchecked } from "../../../editions/assumed";
import { t } from "../../../locales";
import { useLoad } from "../../../shell/useLoad";
import type { RulesProps, View } from "../../types";
import type { Asara } from "../shapes";
import { PICTURES } from "./pictures";
import "./rules.css";

type Setup = Pick<View<Asara>, "edition" | "options">;

/** The rules with a table's own figures and options or, away from a table, with the usual options. */
export function Rules({ view, edition, checked = [] }: RulesProps<Asara>) {
  const { value = view, error } = useLoad<Setup>(async () => view ?? (await builtIn()));
  if (error) return <p role="alert">{inWords(error)}</p>;
  return value ? (
    <Topics options={value.options} edition={edition ?? value.edition} checked={checked} atTable={view !== undefined} />
  ) : null;
}

async function builtIn(): Promise<Setup> {
  const { page_edition: edition, options } = await gameInfo("asara");
  const defaults = Object.entries(options).map(([option, [value]]) => [option, value]);
  return { edition: edition as AsaraEdition, options: Object.fromEntries(defaults) };
}

/** Each topic's paragraphs. */
const outline = ({ follow, bribery }: Setup["options"]) => ({
  goal: ["aim", "turn"],
  setup: ["markets", "players"],
  cards: ["lead", follow, "slots"],
  markets: ["buy", "price"],
  towers: ["start", "many"],
  building: ["score", "plots"],
  money: ["coin", "bank"],
  patronage: ["take"],
  spies: ["fee", bribery],
  recruit: ["draw"],
  lit: ["draw", "cover"],
  year: ["score", "next"],
  scoring: ["contests", "ties", "shares", "win", "live"],
  controls: ["pointer", "marks", "keys", "secrets"],
  credits: ["designers", "ours"],
});

/** The option that a topic needs. */
const OPTIONAL: Record<string, string> = { recruit: "recruit", lit: "lit_windows" };

const figuresOf = ({ edition, options }: Setup) => ({
  ...edition.scoring,
  years: edition.years,
  startingCoins: edition.money.start.join(" / "),
  hands: edition.cards.hands.join(" / "),
  income: edition.money.income,
  size: edition.markets.size,
  plots: edition.build.plots,
  payout: edition.coin.payout,
  payouts: options.bank === "falling" ? edition.bank.payouts.toReversed() : edition.bank.payouts,
  spyFees: edition.spies.fees,
  recruits: edition.recruit.cards,
  recruitFees: edition.recruit.fees,
  draws: edition.lit.draws.map((draw) => t("asara.rules.lit.way", draw)).join(" / "),
});

function Topics({ atTable, checked, ...setup }: Setup & { atTable: boolean; checked: string[] }) {
  const page = useRef<HTMLDivElement>(null);
  const figures = { ...figuresOf(setup), ...daggers("asara", checked) };
  const topics = Object.entries(outline(setup.options)).filter(
    ([topic]) => !atTable || setup.options[OPTIONAL[topic] ?? ""] !== false,
  );
  const jump = (topic: string) => page.current?.querySelector(`[data-topic="${topic}"]`)?.scrollIntoView();
  return (
    <div ref={page} class="asara-rules">
      <nav class="row" aria-label={t("asara.rules.contents")}>
        {topics.map(([topic]) => (
          <button key={topic} type="button" class="button small" onClick={() => jump(topic)}>
            {t(`asara.rules.${topic}`)}
          </button>
        ))}
      </nav>
      {topics.map(([topic, paragraphs]) => {
        const Picture = PICTURES[topic];
        return (
          <section key={topic} data-topic={topic}>
            <h3>
              {t(`asara.rules.${topic}`)} {topic in OPTIONAL && <span class="badge">{t("asara.rules.optional")}</span>}
            </h3>
            {Picture && (
              <figure>
                <Picture edition={setup.edition} />
              </figure>
            )}
            <div class="stack">
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{t(`asara.rules.${topic}.${paragraph}`, figures)}</p>
              ))}
              {topic === "credits" && <Unchecked game="asara" checked={checked} />}
            </div>
          </section>
        );
      })}
    </div>
  );
}
