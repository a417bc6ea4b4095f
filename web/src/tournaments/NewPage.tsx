import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameInfo, TournamentAnswer } from "../api.gen";
import { EditionPicker } from "../editions/EditionPicker";
import { loadGames } from "../games";
import { LevelSelect } from "../ladder/LevelSelect";
import { useLadder } from "../ladder/levels";
import { clockInWords } from "../lobby/clocks";
import { defaultOptions } from "../lobby/plan";
import { OptionFields, PassphraseField } from "../lobby/tableFields";
import { t } from "../locales";
import { inDays, inUnits } from "../locales/time";
import { useOwnName } from "../paper/parts";
import { useAction } from "../shell/actions";
import { Form, Segments, Select, Switch } from "../shell/fields";
import { Page, Unloaded } from "../shell/Page";
import { navigate } from "../shell/router";
import { useLoad } from "../shell/useLoad";
import { pathOf } from "./following";
import { clocksFor, oddChoices, oddOf, type Plan, requestOf, usualClock } from "./plan";

const NAME_LENGTH = 60;
const ROUNDS = Array.from({ length: 12 }, (_, index) => index + 1);
const BREAKS = [15, 60, 300, 600, 1800];
const ROUND_DAYS = [3, 7, 14, 28];

const worded = <T,>(values: readonly T[], words: (value: T) => string = String) =>
  values.map((value): [T, string] => [value, words(value)]);

const forGame = (info: GameInfo) => ({ game: info.name, options: defaultOptions(info), edition: null });

export function NewPage() {
  const { value: games, ...loading } = useLoad(loadGames);
  return (
    <Page title={t("tournaments.new")} width="narrow">
      <h1>{t("tournaments.new")}</h1>
      {games?.[0] ? <PlanForm games={games} first={games[0]} /> : <Unloaded {...loading} />}
    </Page>
  );
}

function PlanForm({ games, first }: { games: GameInfo[]; first: GameInfo }) {
  const [plan, setPlan] = useState<Plan>({
    ...forGame(first),
    ...{ name: "", format: "swiss", table_size: 4, rounds: 3, final: false, duplicate: false, odd: "smaller" },
    ...{ bot: "strong", real_tables: false, break_seconds: 60, round_days: 7, listed: true },
    clock: usualClock("swiss"),
  });
  const [passphrase, setPassphrase] = useState("");
  const set = (changes: Partial<Plan>) => setPlan((old) => ({ ...old, ...changes }));
  const own = useOwnName();
  const { run, busy, complaint } = useAction();
  const info = games.find(({ name }) => name === plan.game) ?? first;
  const open = async () => {
    await own.join();
    const { id } = await api.post<TournamentAnswer>("/tournaments", { ...requestOf(plan), passphrase });
    navigate(pathOf(id), { replace: true });
  };
  return (
    <Form class="card stack" onSubmit={() => run(open)}>
      <label class="field">
        <span>{t("tournaments.name")}</span>
        <input
          required
          maxLength={NAME_LENGTH}
          value={plan.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
      </label>
      {own.field}
      <Select
        label={t("tournaments.game")}
        value={info}
        options={worded(games, ({ name }) => t(`${name}.title`))}
        onChange={(chosen) => set(forGame(chosen))}
      />
      <OptionFields info={info} options={plan.options} onChange={(options) => set({ options })} />
      <EditionPicker
        key={plan.game}
        game={plan.game}
        value={plan.edition}
        onChange={(edition) => set({ edition })}
        warns
      />
      <FormatFields plan={plan} set={set} />
      {!plan.real_tables && <PaceFields plan={plan} set={set} />}
      <Switch
        label={t("tournaments.listed")}
        help={t("tournaments.listed.help")}
        checked={plan.listed}
        onChange={(listed) => set({ listed })}
      />
      <PassphraseField value={passphrase} onChange={setPassphrase} />
      {complaint}
      <button type="submit" class="button primary" data-action="open" aria-busy={busy}>
        {t("tournaments.open")}
      </button>
    </Form>
  );
}

interface FieldsProps {
  plan: Plan;
  set(changes: Partial<Plan>): void;
}

function FormatFields({ plan, set }: FieldsProps) {
  const ladder = useLadder(plan.game);
  return (
    <>
      <Segments
        label={t("tournaments.format")}
        value={plan.format}
        options={worded(["swiss", "league"] as const, (format) => t(`tournaments.format.${format}`))}
        onChange={(format) => set({ format, clock: usualClock(format) })}
      />
      <p class="muted">{t(`tournaments.format.${plan.format}.help`)}</p>
      <Segments
        label={t("tournaments.venue")}
        value={plan.real_tables}
        options={worded([false, true], (real) => t(real ? "tournaments.venue.real" : "tournaments.venue.screen"))}
        onChange={(real_tables) => set({ real_tables })}
      />
      <Segments
        label={t("tournaments.size")}
        value={plan.table_size}
        options={worded([2, 3, 4])}
        onChange={(table_size) => set({ table_size })}
      />
      {plan.format === "swiss" && (
        <Select
          label={t("tournaments.rounds")}
          value={plan.rounds}
          options={worded(ROUNDS)}
          onChange={(rounds) => set({ rounds })}
        />
      )}
      <Switch
        label={t("tournaments.final")}
        help={t("tournaments.final.help")}
        checked={plan.final}
        onChange={(final) => set({ final })}
      />
      {!plan.real_tables && (
        <Switch
          label={t("tournaments.duplicate")}
          help={t("tournaments.duplicate.help")}
          checked={plan.duplicate}
          onChange={(duplicate) => set({ duplicate })}
        />
      )}
      <Select
        label={t("tournaments.odd")}
        value={oddOf(plan)}
        options={worded(oddChoices(plan), (odd) => t(`tournaments.odd.${odd}`))}
        onChange={(odd) => set({ odd })}
      />
      {oddOf(plan) === "bot" && (
        <LevelSelect
          game={plan.game}
          ladder={ladder}
          label={t("tournaments.bot")}
          value={plan.bot}
          onChange={(bot) => set({ bot })}
        />
      )}
    </>
  );
}

function PaceFields({ plan, set }: FieldsProps) {
  const clocks = clocksFor(plan.format);
  return (
    <>
      <Select
        label={t("clock")}
        value={clocks.find((clock) => clockInWords(clock) === clockInWords(plan.clock)) ?? plan.clock}
        options={worded(clocks, clockInWords)}
        onChange={(clock) => set({ clock })}
      />
      {plan.format === "swiss" ? (
        <Select
          label={t("tournaments.break")}
          value={plan.break_seconds}
          options={worded(BREAKS, inUnits)}
          onChange={(break_seconds) => set({ break_seconds })}
        />
      ) : (
        <Select
          label={t("tournaments.every")}
          value={plan.round_days}
          options={worded(ROUND_DAYS, inDays)}
          onChange={(round_days) => set({ round_days })}
        />
      )}
    </>
  );
}
