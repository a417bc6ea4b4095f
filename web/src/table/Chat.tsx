import { useEffect, useState } from "preact/hooks";
import { serverInfo } from "../api/catalogue";
import { api } from "../api/client";
import { t } from "../locales";
import { dateOf } from "../locales/time";
import { enrol, me, needsName } from "../player/me";
import { NameField } from "../player/NameField";
import { useAction } from "../shell/actions";
import { Form } from "../shell/fields";
import { useLoad } from "../shell/useLoad";
import { useTable } from "./context";
import { setMark, useMark } from "./marks";
import { MuteButton } from "./Players";
import { Scroller } from "./Scroller";
import { seatColour } from "./seats";

/** How many lines the others have said since the chat was last open. */
export function useUnread(): number {
  const { table, answer } = useTable();
  const read = useMark(`${table.path} chat`) ?? -1;
  return answer.chat.filter(({ id, player }) => id > read && player !== me.value?.id).length;
}

export function Chat() {
  const { table, answer } = useTable();
  const latest = answer.chat.at(-1)?.id;
  useEffect(() => setMark(`${table.path} chat`, latest), [table, latest]);
  return (
    <div class="chat stack">
      <Scroller label={t("chat.lines")}>
        {answer.chat.length === 0 && <p class="muted">{t("chat.empty")}</p>}
        <ol class="plain-list" aria-live="polite">
          {answer.chat.map(({ id, player, name, text, at }) => {
            const seat = answer.players.findIndex((occupant) => occupant.id === player);
            return (
              <li key={id}>
                <bdi style={seat < 0 ? {} : { color: seatColour(seat) }}>{name}</bdi>{" "}
                <span class="muted">{dateOf(at, { timeStyle: "short" })}</span>{" "}
                {seat < 0 && <MuteButton player={player} />}
                <p dir="auto">{text}</p>
              </li>
            );
          })}
        </ol>
      </Scroller>
      {answer.muted.includes(me.value?.id ?? "") ? <p class="callout">{t("server.muted")}</p> : <Speak />}
    </div>
  );
}

function Speak() {
  const { table, answer } = useTable();
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const limits = useLoad(serverInfo).value;
  const { queue, complaint } = useAction();
  // The waiting room asks a stranger's name once, with the seat.
  if (!me.value && answer.status === "waiting") return <p class="muted">{t("chat.join_first")}</p>;
  const asksName = needsName() && answer.status !== "waiting";
  const speak = () => {
    setText("");
    queue(async () => {
      try {
        if (asksName) await enrol(name);
        await api.post(`${table.path}/chat`, { text });
      } catch (error) {
        setText((typed) => `${text} ${typed}`.trim());
        throw error;
      }
    });
  };
  return (
    <Form onSubmit={() => text.trim() && speak()}>
      {asksName && <NameField value={name} onChange={setName} />}
      <div class="row">
        <input
          class="grow"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={limits?.chat_length}
          enterkeyhint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("chat.send")}
        </button>
      </div>
      {complaint}
    </Form>
  );
}
