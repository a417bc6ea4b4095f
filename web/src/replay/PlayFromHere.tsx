import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Branch, TableAnswer } from "../api.gen";
import { LevelSelect } from "../ladder/LevelSelect";
import { useLadder } from "../ladder/levels";
import type { Level } from "../lobby/plan";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Dialog } from "../shell/Dialog";
import { Form, Select, Switch } from "../shell/fields";
import { navigate } from "../shell/router";
import { useAdmission } from "./admission";
import { useReplay } from "./context";

/** Opens a practice game against bots at the position on show, or after the `moves` that were tried there. */
export function PlayFromHere({ moves, onClose }: { moves?: string[]; onClose(): void }) {
  const { reel, shown, names, focus } = useReplay();
  const [plan, setPlan] = useState({
    seat: shown.view.seat ?? focus,
    others: "strong" as Level,
    same_deal: false,
    hints: true,
  });
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });
  const ladder = useLadder(shown.view.game);
  const { fields, admit } = useAdmission();
  const { run, busy, complaint } = useAction();
  const start = async () => {
    const branch: Branch = { ...plan, moves, position: shown.at, passphrase: await admit() };
    navigate(`/tables/${(await api.post<TableAnswer>(`${reel.path}/tables`, branch)).id}`);
  };

  return (
    <Dialog title={t(moves ? "replay.play_on" : "replay.branch")} onClose={onClose}>
      {shown.view.is_over ? (
        <p>{t("replay.branch.over")}</p>
      ) : (
        <Form onSubmit={() => run(start)}>
          <p>{t(moves ? "replay.play_on.help" : "replay.branch.help")}</p>
          {names.length > 1 && (
            <>
              {!moves && (
                <Select
                  label={t("replay.branch.seat")}
                  value={plan.seat}
                  options={[...names.entries()]}
                  onChange={(seat) => change({ seat })}
                />
              )}
              <LevelSelect
                game={shown.view.game}
                ladder={ladder}
                label={t("replay.branch.level")}
                value={plan.others}
                onChange={(others) => change({ others })}
              />
            </>
          )}
          <Switch
            label={t("replay.branch.same_deal")}
            help={t("replay.branch.same_deal.help")}
            checked={plan.same_deal}
            onChange={(same_deal) => change({ same_deal })}
          />
          <Switch label={t("new.hints")} checked={plan.hints} onChange={(hints) => change({ hints })} />
          {fields}
          {complaint}
          <button type="submit" class="button primary" aria-busy={busy}>
            {t("new.start")}
          </button>
        </Form>
      )}
    </Dialog>
  );
}
