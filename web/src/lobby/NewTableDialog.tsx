import { useState } from "preact/hooks";
import type { GameInfo } from "../api.gen";
import { EditionPicker } from "../editions/EditionPicker";
import { LevelFields } from "../ladder/LevelFields";
import { InviteBots } from "../listening/InviteBots";
import { t } from "../locales";
import { enrol, me, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { FileField, Form, Segments, Switch } from "../shell/fields";
import { navigate } from "../shell/router";
import { remembered } from "../shell/store";
import {
  botCounts,
  type Company,
  firstPlan,
  guestName,
  type Level,
  mostAtOneDevice,
  mostInvited,
  openTable,
  type Plan,
} from "./plan";
import { ClockField, OptionFields, PassphraseField } from "./tableFields";
import "./lobby.css";

const COMPANIES = ["bots", "friends", "device"] as const;

const habits = remembered<{ level: Level }>("serai.habits", { level: "easy" });

interface Props {
  info: GameInfo;
  company: Company;
  /** What the form starts with, in place of the usual. */
  preset?: Partial<Plan>;
  onClose(): void;
}

export function NewTableDialog({ info, company, preset, onClose }: Props) {
  const [plan, setPlan] = useState<Plan>(() => ({ ...firstPlan(info, company, habits.value.level), ...preset }));
  const [[stranger, nameless]] = useState([!me.value, needsName()]);
  const [name, setName] = useState("");
  const [passphrase, setPassphrase] = useState("");
  const { run, busy, complaint } = useAction();

  const change = (changes: Partial<Plan>) => {
    const changed = { ...plan, ...changes };
    changed.invited = changed.invited.slice(0, mostInvited(info, changed));
    const counts = botCounts(info, changed);
    setPlan({ ...changed, bots: Math.min(Math.max(changed.bots, ...counts.slice(0, 1)), ...counts.slice(-1)) });
  };
  const changeCompany = (chosen: Company) => {
    const { bots, random_order } = firstPlan(info, chosen, plan.level);
    change({ company: chosen, bots, random_order });
  };
  const open = async () => {
    await enrol(name.trim() || t("name.guest"));
    const table = await openTable(info, plan, passphrase);
    habits.set({ level: plan.level });
    navigate(`/tables/${table.id}`);
  };

  const parts = { info, plan, change };
  const lesson = company === "teacher";
  return (
    <Dialog title={t(`${info.name}.title`)} onClose={onClose}>
      <Form class="new-table stack" onSubmit={() => run(open)}>
        {lesson && <p>{t("new.teacher.help")}</p>}
        {!lesson && (
          <Segments<Company>
            label={t("new.company")}
            value={plan.company}
            options={COMPANIES.map((each) => [each, t(`new.${each}`)])}
            onChange={changeCompany}
          />
        )}
        {(stranger || (nameless && plan.company === "friends")) && (
          <NameField
            value={name}
            fallback={plan.company === "friends" ? undefined : t("name.guest")}
            onChange={setName}
          />
        )}
        {plan.company === "friends" && <p class="muted">{t("new.friends.help")}</p>}
        {plan.company === "device" && <Guests {...parts} />}
        {(plan.company === "bots" || plan.company === "device") && <Bots {...parts} />}
        {!lesson && (
          <InviteBots
            info={info}
            value={plan.invited}
            most={mostInvited(info, plan)}
            onChange={(invited) => change({ invited, bots: plan.bots + plan.invited.length - invited.length })}
          />
        )}
        {!lesson && !plan.file && (
          <EditionPicker warns game={info.name} value={plan.edition} onChange={(edition) => change({ edition })} />
        )}
        {plan.file && <p class="callout">{t("editions.unrated.file")}</p>}
        {!lesson && <MoreOptions {...parts} />}
        <PassphraseField value={passphrase} onChange={setPassphrase} />
        <div class="submit stack">
          {complaint}
          <button type="submit" class="button primary" aria-busy={busy}>
            {t(plan.company === "friends" ? "new.open" : "new.start")}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

interface PartProps {
  info: GameInfo;
  plan: Plan;
  change(changes: Partial<Plan>): void;
}

function Guests({ info, plan: { guests }, change }: PartProps) {
  const counts = Array.from({ length: mostAtOneDevice(info) - 1 }, (_, index) => index + 1);
  return (
    <>
      <Segments
        label={t("new.people")}
        value={guests.length}
        options={counts.map((count) => [count, String(count + 1)])}
        onChange={(length) => change({ guests: Array.from({ length }, (_, index) => guests[index] ?? "") })}
      />
      {guests.map((name, index) => (
        <NameField
          key={guestName(index)}
          label={guestName(index)}
          fallback={guestName(index)}
          value={name}
          onChange={(typed) => change({ guests: guests.with(index, typed) })}
        />
      ))}
    </>
  );
}

function Bots({ info, plan, change }: PartProps) {
  return (
    <>
      <Segments
        label={t("new.bot_count")}
        value={plan.bots}
        options={botCounts(info, plan).map((count) => [count, count ? String(count) : t("new.no_bots")])}
        onChange={(bots) => change({ bots })}
      />
      {plan.bots > 0 && <LevelFields game={info.name} plan={plan} change={change} />}
    </>
  );
}

function MoreOptions({ info, plan, change }: PartProps) {
  const toggle = (key: "random_order" | "listed" | "practice" | "hints", onChange: (on: boolean) => Partial<Plan>) => (
    <Switch
      label={t(`new.${key}`)}
      help={t(`new.${key}.help`)}
      checked={plan[key]}
      onChange={(on) => change(onChange(on))}
    />
  );
  return (
    <details>
      <summary>{t("new.more")}</summary>
      <div class="stack">
        <OptionFields info={info} options={plan.options} onChange={(options) => change({ options })} />
        <ClockField value={plan} onChange={change} />
        {toggle("random_order", (random_order) => ({ random_order }))}
        {toggle("practice", (practice) => ({ practice, hints: practice }))}
        {plan.practice && toggle("hints", (hints) => ({ hints }))}
        {plan.company === "friends" && toggle("listed", (listed) => ({ listed }))}
        {plan.company === "friends" && (
          <Switch
            label={t("new.screen")}
            help={t("new.screen.help")}
            checked={!plan.sit}
            onChange={(on) => change({ sit: !on })}
          />
        )}
        <FileField
          label={t("new.edition")}
          help={t("new.edition.help")}
          onChange={(file) => change({ file: file ?? null })}
        />
      </div>
    </details>
  );
}
