/** The fields that a game's steps are made of. Each names its figure by dotted keys, such as `bank.loans.0`. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { say, t } from "../../locales";
import type { Mistake } from "../../mistakes/Complaint";
import { Icon } from "../../shell/Icon";
import { isAround, isIn } from "./checking";
import type { Figures } from "./types";

interface Editing {
  figures: Figures;
  mistakes: Mistake[];
  change(figures: Figures, typingIn?: string): void;
}

export const EditingContext = createContext<Editing>({ figures: {}, mistakes: [], change() {} });

/** Far more than any edition may have in a list, so that the engine is the one to say what is too many. */
const MOST_ENTRIES = 40;

const holderOf = (figures: Figures, at: string) =>
  at
    .split(".")
    .slice(0, -1)
    .reduce((table, key) => table[key] as Figures, figures);
const lastOf = (at: string) => at.slice(at.lastIndexOf(".") + 1);

/** A figure, and the function that replaces it. */
export function useFigure<T>(at: string): [T, (value: T, options?: { typed: boolean }) => void] {
  const { figures, change } = useContext(EditingContext);
  const set = (value: T, options?: { typed: boolean }) => {
    const changed = structuredClone(figures);
    holderOf(changed, at)[lastOf(at)] = value;
    change(changed, options?.typed ? at : undefined);
  };
  return [holderOf(figures, at)[lastOf(at)] as T, set];
}

const idOf = (index: number) => `editor-mistake-${index}`;

/** What marks an input as wrong, and ties it to the words that say why. */
export function useValidity(at: string) {
  const index = useContext(EditingContext).mistakes.findIndex((mistake) => isIn(mistake, at));
  return index < 0 ? {} : { "aria-invalid": true, "aria-describedby": idOf(index) };
}

/** The mistakes in the figures `at`, and those in the tables that hold the figures `around`. */
export function Mistakes({ at = [], around = [] }: { at?: string[]; around?: string[] }) {
  const { mistakes } = useContext(EditingContext);
  const isShown = (mistake: Mistake) =>
    at.some((key) => isIn(mistake, key)) || around.some((key) => isAround(mistake, key));
  return (
    <div class="field-mistakes" aria-live="polite">
      {mistakes.map(
        (mistake, index) =>
          isShown(mistake) && (
            <p key={index} id={idOf(index)} class="complaint" data-mistake={mistake.code}>
              {say(mistake)}
            </p>
          ),
      )}
    </div>
  );
}

interface BoxProps {
  at: string;
  label: string;
  /** The minus sign is printed before the box, since a phone's number pad has none. */
  negative?: boolean;
}

export function NumberBox({ at, label, negative }: BoxProps) {
  const [value, set] = useFigure<number | string>(at);
  const typed = useRef<string | null>(null);
  const read = (text: string) => {
    const plain = text.normalize("NFKC").replace("−", "-").trim();
    if (!/^-?\d+$/.test(plain)) return text;
    return negative ? 0 - Math.abs(Number(plain)) : Number(plain);
  };
  const written = String(negative && typeof value === "number" ? -value : value);
  const input = (
    <input
      class="number-box"
      inputMode="numeric"
      autocomplete="off"
      maxLength={4}
      aria-label={label}
      data-figure={at}
      {...useValidity(at)}
      value={typed.current !== null && read(typed.current) === value ? typed.current : written}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        typed.current = currentTarget.value;
        set(read(typed.current), { typed: true });
      }}
    />
  );
  return negative ? <span class="negative">−{input}</span> : input;
}

interface RowProps {
  at: string;
  also?: string;
  label: string;
  /** A piece of the board, to go before the label. */
  sign?: ComponentChildren;
}

/** A figure's name, its inputs, and its mistakes. The row may `also` hold a second figure. */
export function Row({ at, also = at, label, sign, children }: RowProps & { children: ComponentChildren }) {
  return (
    <div class="figure-row" role="group" aria-label={label} data-row={at}>
      <span class="figure-name">
        {sign} {label}
      </span>
      <div class="boxes">{children}</div>
      <Mistakes at={[at, also]} />
    </div>
  );
}

export const OneNumber = ({ negative, ...row }: RowProps & BoxProps) => (
  <Row {...row}>
    <NumberBox at={row.at} label={row.label} negative={negative} />
  </Row>
);

/** An input with a small heading. */
export const Headed = ({ heading, children }: { heading: string; children: ComponentChildren }) => (
  <span class="headed">
    <small aria-hidden="true">{heading}</small>
    {children}
  </span>
);

/** Several numbers that each have a heading: the entries of a list, or with `keys` those of a table. */
export function Boxes({ at, label, headings, keys }: RowProps & { headings: string[]; keys?: string[] }) {
  return (
    <>
      {headings.map((heading, index) => (
        <Headed key={heading} heading={heading}>
          <NumberBox at={`${at}.${keys?.[index] ?? index}`} label={t("editor.entry", { label, entry: heading })} />
        </Headed>
      ))}
    </>
  );
}

export const Numbers = (props: RowProps & { headings: string[]; keys?: string[] }) => (
  <Row {...props}>
    <Boxes {...props} />
  </Row>
);

interface ListProps extends RowProps {
  negative?: boolean;
  /** Draws one entry, which is otherwise a number. */
  entry?(at: string, label: string, index: number): ComponentChildren;
  /** Stands in for removing the last entry, where other figures must follow. */
  onShorten?(): void;
}

/** A list that can be made longer and shorter. A new entry starts as the one before it. */
export function List({ negative, entry, onShorten, ...row }: ListProps) {
  const { at, label } = row;
  const [entries, set] = useFigure<unknown[]>(at);
  // Only a list of plain numbers can be emptied, as no other would know the shape of its next entry.
  const canShorten = entries.length > (entry ? 1 : 0);
  const canLengthen = entries.length < MOST_ENTRIES;
  const button = (action: "shorten" | "lengthen", possible: boolean, onClick: () => void) => (
    <button
      type="button"
      class="button small"
      aria-label={t(`editor.${action}`, { label })}
      aria-disabled={!possible}
      data-action={action}
      data-repeat
      onClick={() => possible && onClick()}
    >
      {action === "shorten" ? <span aria-hidden="true">−</span> : <Icon name="plus" />}
    </button>
  );
  return (
    <Row {...row}>
      {entries.map((_, index) => {
        const [key, name] = [`${at}.${index}`, t("editor.entry", { label, entry: index + 1 })];
        return (
          <span key={key} class="entry">
            {entry ? entry(key, name, index) : <NumberBox at={key} label={name} negative={negative} />}
          </span>
        );
      })}
      <span class="length">
        {button("shorten", canShorten, onShorten ?? (() => set(entries.slice(0, -1))))}
        {button("lengthen", canLengthen, () =>
          set([...entries, structuredClone(entries.at(-1)) ?? (negative ? 0 : 1)]),
        )}
      </span>
    </Row>
  );
}
