/** The parts of a form. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./fields.css";

interface ChoiceProps<T> {
  label: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
  value: T;
  /** Each value, with its words. */
  options: [T, string][];
  onChange(value: T): void;
}

/** A few choices, side by side. */
export function Segments<T>({ label, value, options, onChange, bare }: ChoiceProps<T>) {
  const name = useId();
  // No fieldset: WebKit mismeasures its legend in a flex column, and the form then moves under the pointer.
  return (
    <div class="field">
      <span id={name} class={bare ? "visually-hidden" : undefined}>
        {label}
      </span>
      <div class="segments" role="radiogroup" aria-labelledby={name}>
        {options.map(([option, words]) => (
          <label key={words}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** A list to choose from. */
export function Select<T>({ label, value, options, onChange, bare }: ChoiceProps<T>) {
  const id = useId();
  const list = useRef<HTMLSelectElement>(null);
  // A choice that was not taken up must not stay on show.
  useLayoutEffect(() => {
    const index = options.findIndex(([option]) => option === value);
    if (list.current && index >= 0 && list.current.selectedIndex !== index) list.current.selectedIndex = index;
  });
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <div class="field">
      <label for={id} class={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select ref={list} id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([, words]) => (
          <option key={words}>{words}</option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, help, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {help && <small class="muted">{help}</small>}
      </span>
    </label>
  );
}

interface FileProps {
  label: string;
  help?: string;
  name?: string;
  required?: boolean;
  onChange(file: File | undefined): void;
}

export function FileField({ label, help, onChange, ...rest }: FileProps) {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange(currentTarget.files?.[0]);
  // Choosing the same file again, once it is corrected, counts as `cancel`. Yet only the new `File` can be read.
  return (
    <label class="field">
      <span>{label}</span>
      <input type="file" {...rest} onChange={take} onCancel={take} />
      {help && <small class="muted">{help}</small>}
    </label>
  );
}

interface FormProps {
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return <form class="stack" {...rest} onSubmit={submit} />;
}
