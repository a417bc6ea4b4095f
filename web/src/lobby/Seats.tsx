import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { GameInfo, NewSeat, TableAnswer } from "../api.gen";
import { levelOptions, useLadder } from "../ladder/levels";
import { t } from "../locales";
import { NameField } from "../player/NameField";
import { Question, useAction } from "../shell/actions";
import { Form, Select } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { useTable } from "../table/context";
import { MuteButton, PlayerTag } from "../table/Players";
import { Scroller } from "../table/Scroller";

/** Who has come, and the host's means of adding and removing seats. */
export function Seats({ info }: { info: GameInfo }) {
  const { table, answer, names } = useTable();
  const { queue, busy, complaint } = useAction();
  const { players, seats, is_host } = answer;
  const taken = [...players.keys()].filter((seat) => players[seat]?.kind !== "open");
  const [guest, askAbout] = useState<string | null>(null);
  const guestSeat = guest === null ? -1 : players.findIndex(({ id }) => id === guest);
  const free = players.length - taken.length;

  const add = async (seat: NewSeat) => {
    // The seat that was added just before may not have come by the socket yet.
    const open = (await api.get<TableAnswer>(table.path)).players.findIndex(({ kind }) => kind === "open");
    await (open < 0 ? api.post(`${table.path}/seats`, seat) : api.put(`${table.path}/seats/${open}`, seat));
  };
  const vacate = async (seat: number) => {
    await api.delete(`${table.path}/seats/${seat}`);
    const after = await api.get<TableAnswer>(table.path);
    if (after.players.length < players.length) await api.post(`${table.path}/seats`, { kind: "human" });
  };
  const remove = (seat: number) => {
    const id = players[seat]?.id;
    if (id && id !== answer.host) askAbout(id);
    else void queue(() => vacate(seat));
  };

  return (
    <>
      <div class="row">
        <h2 class="grow">{t("players")}</h2>
        <span class="badge">{t("room.free", { count: free })}</span>
      </div>
      <Scroller label={t("players")}>
        <ul class="plain-list ruled">
          {taken.map((seat) => (
            <li key={seat} class="row">
              <PlayerTag seat={seat} />
              <MuteButton player={players[seat]?.id} />
              {is_host && seat !== seats[0] && (
                <button
                  type="button"
                  class="button quiet small"
                  aria-label={t("room.remove", { name: names[seat] })}
                  disabled={busy}
                  onClick={() => remove(seat)}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          ))}
        </ul>
      </Scroller>
      {is_host && taken.length < info.max_players && <AddSeat onAdd={(seat) => queue(() => add(seat))} />}
      {complaint}
      {guestSeat >= 0 && (
        <Question
          label={t("host.remove")}
          question={t("room.remove.question", { name: names[guestSeat] })}
          action={() => vacate(guestSeat)}
          onClose={() => askAbout(null)}
        />
      )}
    </>
  );
}

function AddSeat({ onAdd }: { onAdd(seat: NewSeat): void }) {
  const [kind, setKind] = useState<NewSeat["kind"]>("easy");
  const [name, setName] = useState("");
  const ladder = useLadder(useTable().answer.game);
  const bots: [NewSeat["kind"], string][] = ladder ? levelOptions(ladder, "bot") : [["easy", t("bot.easy")]];
  const add = () => {
    onAdd({ kind, name: kind === "local" ? name : null });
    setName("");
  };
  return (
    <Form class="add-seat row bottom" onSubmit={add}>
      <Select<NewSeat["kind"]>
        bare
        label={t("room.add.whom")}
        value={kind}
        options={[...bots, ["local", t("room.add.local")]]}
        onChange={setKind}
      />
      {kind === "local" && <NameField label={t("room.add.name")} value={name} onChange={setName} />}
      <button type="submit" class="button">
        <Icon name="plus" />
        {t("room.add")}
      </button>
    </Form>
  );
}
