import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { type GlyphName, Token } from "../art/Glyph";
import type { SheetView, Standing, Vegas } from "../shapes";
import { Panel } from "./Panel";

const SIGNS: [RegExp, GlyphName][] = [
  [/cranes/, "crane"],
  [/golf|par-/, "golf"],
  [/show/, "show"],
  [/limo/, "limo"],
  [/\beven|odd|streets/, "streak"],
  [/ribbons/, "ribbon"],
];

/** A project's sign, by the words in its name. */
export const signOf = (project: string) => SIGNS.find(([words]) => words.test(project))?.[1] ?? "hotel";

interface Props {
  board: Vegas["board"];
  /** With these, each project shows that player's progress. */
  sheet?: SheetView;
  standing?: Standing;
  remark?(pile: number): ComponentChildren;
}

export function Projects(props: Props) {
  return (
    <Panel name="projects" title={t("vegas.ui.projects")} topic="projects" note={t("vegas.ui.prizes")}>
      <ProjectCards {...props} />
    </Panel>
  );
}

/** They are phrasing content, so that they can stand in a button. */
export function ProjectCards({ board, sheet, standing, remark }: Props) {
  return (
    <span class="projects">
      {board.projects.map((project, pile) => {
        const { name } = project;
        const [have = 0, need = 1] = standing?.progress[pile] ?? [];
        const scored = sheet?.projects[pile] || (have === need ? worth(project) : 0);
        return (
          <span key={name} class="project" data-met={scored > 0}>
            <Token name={scored ? "check" : signOf(name)} />
            <b class="project-name">{t(`vegas.project.${name}`)}</b>
            <Prize project={project} scored={scored} />
            <span class="condition">{t(`vegas.condition.${name}`)}</span>
            {standing && <Progress have={scored ? need : have} need={need} />}
            {remark?.(pile)}
          </span>
        );
      })}
    </span>
  );
}

type Project = Vegas["board"]["projects"][number];

const worth = ({ first, later, taken }: Project) => (taken ? later : first);

function Prize({ project, scored }: { project: Project; scored: number }) {
  const points = scored || worth(project);
  return (
    <span class="prize" role="img" aria-label={t(scored ? "vegas.ui.scored" : "vegas.ui.worth", { points })}>
      {!scored && project.taken && <s>{project.first}</s>}
      <b>{scored ? `+${points}` : points}</b>
      {!scored && !project.taken && <small>{project.later}</small>}
    </span>
  );
}

function Progress({ have, need }: { have: number; need: number }) {
  return (
    <span class="progress" role="img" aria-label={t("vegas.ui.progress", { have, need })}>
      {Array.from({ length: need }, (_, step) => (
        <i key={step} data-done={step < have} />
      ))}
      <small>
        {have}/{need}
      </small>
    </span>
  );
}
