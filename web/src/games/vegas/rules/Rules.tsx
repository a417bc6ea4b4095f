import { gameInfo } from "../../../api/catalogue";
import { daggers, Unchecked } from "../../../editions/assumed";
import { t } from "../../../locales";
import { useLoad } from "../../../shell/useLoad";
import type { RulesProps } from "../../types";
import { type GlyphName, Token } from "../art/Glyph";
import type { Edition, Vegas } from "../shapes";
import { PICTURES, ProjectList, sampleNumbers } from "./pictures";
import "./rules.css";

const TOPICS: Record<string, GlyphName> = {
  goal: "vip",
  round: "arrow",
  write: "streak",
  crane: "crane",
  show: "show",
  ribbon: "ribbon",
  limo: "limo",
  improve: "improve",
  bonuses: "adjust",
  golf: "golf",
  hotels: "hotel",
  streaks: "streak",
  debt: "debt",
  end: "end",
  projects: "project",
  about: "airport",
};

/** The rules with the figures of the game at hand, or else of the given edition. */
export function Rules({ view, edition: given = view?.edition, checked = [] }: RulesProps<Vegas>) {
  const { value: builtIn } = useLoad(
    async () => (given ? null : ((await gameInfo("vegas")).page_edition as Edition)),
    [],
  );
  const edition = given ?? builtIn;
  if (!edition) return null;
  const figures = { ...figuresOf(edition), ...sampleNumbers(edition), ...daggers("vegas", checked) };
  const jump = (topic: string) => document.querySelector(`.vegas-rules [data-topic="${topic}"]`)?.scrollIntoView();
  return (
    <div class="vegas-rules vegas-art">
      <div class="row">
        {Object.keys(TOPICS).map((topic) => (
          <button key={topic} type="button" class="button small" onClick={() => jump(topic)}>
            {t(`vegas.rules.${topic}.title`)}
          </button>
        ))}
      </div>
      {Object.entries(TOPICS).map(([topic, sign]) => {
        const Picture = PICTURES[topic];
        return (
          <section key={topic} data-topic={topic}>
            <h3>
              <Token name={sign} /> {t(`vegas.rules.${topic}.title`)}
            </h3>
            <div class="words">
              {t(`vegas.rules.${topic}.text`, figures)
                .split("\n")
                .map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
              {topic === "about" && <Unchecked game="vegas" checked={checked} />}
            </div>
            {Picture && (
              <figure>
                <Picture edition={edition} />
                <figcaption class="muted">{t(`vegas.rules.${topic}.picture`, figures)}</figcaption>
              </figure>
            )}
            {topic === "projects" && (
              <ProjectList edition={edition} inPlay={view?.board.projects.map(({ name }) => name) ?? []} />
            )}
          </section>
        );
      })}
    </div>
  );
}

function figuresOf({ bank, ribbons, cards }: Edition) {
  const [none, some, most] = bank.loans;
  const numbers = Object.values(cards).flat();
  return {
    ...bank,
    ...ribbons,
    none,
    some,
    most,
    penalty: -bank.penalty,
    costs: ribbons.bonus_costs.join(", ") || "–",
    cards: numbers.length,
    lowest: Math.min(...numbers),
    highest: Math.max(...numbers),
  };
}
