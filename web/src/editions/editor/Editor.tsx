/** Leads through an edition's figures, those that are our own first. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { EditionList } from "../../api.gen";
import { t } from "../../locales";
import { Icon } from "../../shell/Icon";
import { Unloaded } from "../../shell/Page";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { concerns, useCheck } from "./checking";
import { type Draft, draftsOf } from "./drafts";
import { Finish } from "./Finish";
import { EditingContext, Mistakes } from "./fields";
import type { EditorForm, Figures, Step } from "./types";
import "./editor.css";

const FINISH = "finish";

interface Props {
  game: string;
  list: EditionList;
  form: EditorForm;
  reload(): void;
}

export function Editor(props: Props) {
  const { now } = useStore(draftsOf(props.game).history);
  useEffect(() => {
    if (!now) navigate(`/editions/${props.game}`, { replace: true });
  }, [now]);
  return now && <Steps {...props} draft={now} />;
}

function Steps({ draft, ...props }: Props & { draft: Draft }) {
  const { game, list, form } = props;
  const drafts = draftsOf(game);
  const check = useCheck(game, draft.figures);
  const own = list.assumed.flatMap((name) => form.steps.filter((step) => step.name === name));
  const others = form.steps.filter((step) => !own.includes(step));
  const unchecked = own.filter(({ name }) => !draft.checked.includes(name));
  const shown = draft.step ?? unchecked[0]?.name ?? FINISH;
  const step = form.steps.find(({ name }) => name === shown);
  const isFaulty = ({ keys }: Pick<Step, "keys">) => check.mistakes.some((mistake) => concerns(mistake, keys));
  const titleOf = (name: string) => t(name === FINISH ? "editor.finish" : `${game}.editor.${name}`);

  const heading = useRef<HTMLHeadingElement>(null);
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [shown]);
  useUndoKeys(game);

  const link = (each: Pick<Step, "name" | "keys">) => {
    const isOwn = list.assumed.includes(each.name);
    const state = isFaulty(each)
      ? "faulty"
      : !isOwn
        ? null
        : draft.checked.includes(each.name)
          ? "checked"
          : "unchecked";
    return (
      <button
        key={each.name}
        type="button"
        class="button quiet small"
        aria-current={each.name === shown ? "step" : undefined}
        data-step={each.name}
        data-state={state}
        onClick={() => drafts.show(each.name)}
      >
        {titleOf(each.name)}
        {state && (
          <span class="step-mark" role="img" aria-label={t(`editor.state.${state}`)}>
            {state === "checked" ? <Icon name="check" /> : state === "faulty" ? "!" : "†"}
          </span>
        )}
      </button>
    );
  };
  const following = (steps: Step[]) => (step ? steps.slice(steps.indexOf(step) + 1) : steps);
  const onward = () => {
    const ahead =
      step && own.includes(step) ? following(own).filter((each) => unchecked.includes(each)) : following(others);
    drafts.show(ahead[0]?.name ?? FINISH);
  };
  const progress = (
    <p class="muted editor-progress">{t("editor.own", { count: own.length - unchecked.length, all: own.length })}</p>
  );
  const change = (figures: Figures, typingIn?: string) => drafts.change({ figures }, typingIn);

  return (
    <EditingContext.Provider value={{ figures: draft.figures, mistakes: check.mistakes, change }}>
      <div class="editor" data-checking={check.pending}>
        <div class="editor-head">
          <a class="button quiet small" href={`/editions/${game}`}>
            <Icon name="previous" />
            {t("editions")}
          </a>
          <h1>{String(draft.figures.name).trim() || t("editor")}</h1>
          <Undo game={game} />
        </div>
        <nav ref={nav} class="editor-steps" aria-label={t("editor.steps")}>
          {progress}
          {own.map(link)}
          {link({ name: FINISH, keys: ["name"] })}
          <p class="muted">{t("editor.others")}</p>
          {others.map(link)}
        </nav>
        <section class={`editor-step stack ${form.art}`} data-step={shown}>
          <div>
            <div class="editor-title">
              <h2 ref={heading} tabIndex={-1}>
                {titleOf(shown)}
              </h2>
              {progress}
            </div>
            {step && <p class="muted">{t(`${game}.editor.${shown}.help`)}</p>}
          </div>
          {!!check.error && <Unloaded {...check} />}
          {step ? (
            <>
              <step.Fields key={shown} />
              <div class="editor-foot">
                <Mistakes around={step.keys} />
                <Onward {...{ game, draft, onward }} part={own.includes(step) ? shown : null} faulty={isFaulty(step)} />
              </div>
            </>
          ) : (
            <Finish
              {...props}
              draft={draft}
              unchecked={unchecked.map(link)}
              faulty={form.steps.filter(isFaulty).map(link)}
              others={others.map(link)}
            />
          )}
        </section>
      </div>
    </EditingContext.Provider>
  );
}

interface OnwardProps {
  game: string;
  draft: Draft;
  /** The assumed part on show, which can be marked as checked. */
  part: string | null;
  faulty: boolean;
  onward(): void;
}

function Onward({ game, draft: { checked }, part, faulty, onward }: OnwardProps) {
  const mark = (parts: string[]) => draftsOf(game).change({ checked: parts });
  const isOpen = part !== null && !checked.includes(part);
  const agree = () => {
    if (isOpen) mark([...checked, part]);
    onward();
  };
  return (
    <div class="row end">
      {part !== null && (
        <button
          type="button"
          class="button"
          onClick={isOpen ? onward : () => mark(checked.filter((each) => each !== part))}
        >
          {t(isOpen ? "editor.skip" : "editor.uncheck")}
        </button>
      )}
      <button type="button" class="button primary" data-action="onward" disabled={isOpen && faulty} onClick={agree}>
        <Icon name={isOpen ? "check" : "next"} />
        {t(isOpen ? "editor.matches" : "editor.next")}
      </button>
    </div>
  );
}

function Undo({ game }: { game: string }) {
  const drafts = draftsOf(game);
  const { past, future } = drafts.history.value;
  const button = (action: "undo" | "redo", possible: boolean) => (
    <button
      type="button"
      class={`button small ${action}`}
      aria-disabled={!possible}
      data-action={action}
      data-repeat
      onClick={() => drafts[action]()}
    >
      <Icon name="back" />
      <span class="header-label">{t(`editor.${action}`)}</span>
    </button>
  );
  return (
    <>
      {button("undo", past.length > 0)}
      {button("redo", future.length > 0)}
    </>
  );
}

function useUndoKeys(game: string): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      draftsOf(game)[event.shiftKey ? "redo" : "undo"]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [game]);
}
