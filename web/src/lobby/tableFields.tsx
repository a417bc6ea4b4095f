/** What the new-table form and the waiting room both set. */

import { serverInfo } from "../api/catalogue";
import type { GameInfo } from "../api.gen";
import { t } from "../locales";
import { inUnits } from "../locales/time";
import { Select, Switch } from "../shell/fields";
import { useLoad } from "../shell/useLoad";
import { defaultOptions, type Options } from "./plan";

const CLOCKS = [null, ...[1, 2, 5, 10].map((minutes) => 60 * minutes), ...[1, 2, 3, 7].map((days) => 86_400 * days)];

export function clockInWords(seconds: number | null): string {
  if (seconds === null) return t("clock.none");
  return t(seconds < 86_400 ? "clock.live" : "clock.slow", { time: inUnits(seconds) });
}

export function ClockField({ value, onChange }: { value: number | null; onChange(seconds: number | null): void }) {
  const clocks = CLOCKS.includes(value) ? CLOCKS : [...CLOCKS, value];
  return (
    <div class="field">
      <Select
        label={t("clock")}
        value={value}
        options={clocks.map((each) => [each, clockInWords(each)])}
        onChange={onChange}
      />
      {value !== null && <p class="muted">{t("clock.help")}</p>}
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
