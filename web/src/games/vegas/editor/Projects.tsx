import { Boxes, Mistakes, useFigure } from "../../../editions/editor/fields";
import { keysUnder, t } from "../../../locales";
import { Select } from "../../../shell/fields";
import { Token } from "../art/Glyph";
import { signOf } from "../panels/Projects";
import type { Edition } from "../shapes";

const PRIZES = ["first", "later"];
/** What a project is worth when it is put back in. */
const USUAL = { first: 8, later: 4 };

/** Every project that the game knows, whether an edition uses it or not. */
export const projectNames = () => keysUnder("vegas.project");

export function Projects() {
  const [projects, setProjects] = useFigure<Edition["projects"]>("projects");
  const move = (name: string, pile: number) => {
    const { [name]: card = USUAL, ...others } = projects;
    setProjects(pile ? { ...projects, [name]: { ...card, pile } } : others);
  };
  const piles = [1, 2, 3].map((pile): [number, string] => [pile, t("vegas.figure.pile", { pile })]);
  return (
    <ul class="plain-list project-cards">
      {projectNames().map((name) => {
        const [at, title, card] = [`projects.${name}`, t(`vegas.project.${name}`), projects[name]];
        return (
          <li key={name} class="card" data-row={at}>
            <span class="project">
              <Token name={signOf(name)} />
              <b class="project-name">{title}</b>
              <span class="condition">{t(`vegas.condition.${name}`)}</span>
            </span>
            <div class="boxes">
              <Select
                bare
                label={t("vegas.figure.pile_of", { name: title })}
                value={card?.pile ?? 0}
                options={[...piles, [0, t("vegas.figure.left_out")]]}
                onChange={(pile) => move(name, pile)}
              />
              {card && (
                <Boxes at={at} label={title} keys={PRIZES} headings={PRIZES.map((key) => t(`vegas.figure.${key}`))} />
              )}
            </div>
            <Mistakes at={[at]} />
          </li>
        );
      })}
    </ul>
  );
}
