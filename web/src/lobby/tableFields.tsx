/** What the new-table form and the waiting room both set. */

import { serverInfo } from "../api/catalogue";
import type { GameInfo } from "../api.gen";
import { t } from "../locales";
import { Select, Switch } from "../shell/fields";
import { useLoad } from "../shell/useLoad";
import { CLOCKS, type ClockTerms, clockInWords, clockOf, hasClock } from "./clocks";
import { defaultOptions, type Options } from "./plan";

export function ClockField({ value, onChange }: { value: ClockTerms; onChange(clock: ClockTerms): void }) {
  const chosen = clockOf(value);
  const clocks = new Map([...CLOCKS, chosen].map((each) => [clockInWords(each), each]));
  return (
    <div class="field">
      <Select
        label={t("clock")}
        value={clockInWords(chosen)}
        options={[...clocks.keys()].map((words) => [words, words])}
        onChange={(words) => onChange(clocks.get(words) ?? chosen)}
      />
      {chosen.bank_seconds !== null && <p class="muted">{t("clock.bank.help")}</p>}
      {hasClock(chosen) && <p class="muted">{t("clock.help")}</p>}
    </div>
  );
}

/** Nothing, unless the server asks for one. */
export function PassphraseField({ value, onChange }: { value: string; onChange(passphrase: string): void }) {
  if (!useLoad(serverInfo).value?.passphrase) return null;
  return (
    <label class="field">
      <span>{t("new.passphrase")}</span>
      <input type="password" required value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

/** The options that are switched on or chosen, in words. */
export function optionsInWords(game: string, options: Options): string[] {
  return Object.entries(options).flatMap(([option, value]) => {
    const key = `${game}.option.${option}`;
    if (typeof value === "string") return t("option.chosen", { option: t(key), value: t(`${key}.${value}`) });
    return value ? t(key) : [];
  });
}

interface OptionProps {
  info: GameInfo;
  options: Options;
  onChange(options: Options): void;
}

export function OptionFields({ info, options, onChange }: OptionProps) {
  if (Object.keys(info.options).length === 0) return null;
  const whole = (preset: string) => ({ ...defaultOptions(info), ...info.presets[preset] });
  const presets = Object.keys(info.presets);
  const current = presets.find((preset) =>
    Object.entries(whole(preset)).every(([name, value]) => options[name] === value),
  );
  const named = presets.map((preset): [string, string] => [preset, t(`${info.name}.preset.${preset}`)]);
  return (
    <>
      <Select
        label={t("option.preset")}
        value={current ?? ""}
        options={current ? named : [...named, ["", t("option.custom")]]}
        onChange={(preset) => onChange(whole(preset))}
      />
      <div class="game-options stack">
        {Object.entries(info.options).map(([name, values]) => {
          const key = `${info.name}.option.${name}`;
          const set = (value: boolean | string) => onChange({ ...options, [name]: value });
          return typeof values[0] === "boolean" ? (
            <Switch key={name} label={t(key)} checked={options[name] === true} onChange={set} />
          ) : (
            <Select
              key={name}
              label={t(key)}
              value={options[name] ?? ""}
              options={values.map((value) => [value, t(`${key}.${value}`)])}
              onChange={set}
            />
          );
        })}
      </div>
    </>
  );
}
