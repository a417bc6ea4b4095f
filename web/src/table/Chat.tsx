import { useEffect, useState } from "preact/hooks";
import { serverInfo } from "../api/catalogue";
import { api } from "../api/client";
import type { ChatLine } from "../api.gen";
import { t } from "../locales";
import { MutedList, MuteForMe, useMuted } from "../slow/Muting";
import { useChatHistory } from "../slow/useChatHistory";
import "../slow/slow.css";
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

/** The lines that the player has not muted. Others' lines wait until it is known whom they have muted. */
function useHeard(lines: ChatLine[]) {
  const isOwn = ({ player }: ChatLine) => player === me.value?.id;
  const muted = useMuted(!lines.every(isOwn));
  const heard = lines.filter((line) => isOwn(line) || muted?.every(({ id }) => id !== line.player));
  return { heard, muted: muted ?? [] };
}

/** How many lines the others have said since the chat was last open. */
export function useUnread(): number {
  const { table, answer } = useTable();
  const read = useMark(`${table.path} chat`) ?? -1;
  return useHeard(answer.chat).heard.filter(({ id, player }) => id > read && player !== me.value?.id).length;
}

export function Chat() {
  const { table, answer } = useTable();
  const { lines, showEarlier, complaint } = useChatHistory();
  const { heard, muted } = useHeard(lines);
  const latest = answer.chat.at(-1)?.id;
  useEffect(() => setMark(`${table.path} chat`, latest), [table, latest]);
  const days = heard.map(({ at }) => dateOf(at, { dateStyle: "full" }));
  const isWatching = answer.status === "playing" && !answer.is_host && answer.seats.length === 0;
  return (
    <div class="chat stack">
      <Scroller label={t("chat.lines")}>
        {lines.length === 0 && <p class="muted">{t("chat.empty")}</p>}
        {showEarlier && (
          <button type="button" class="button small earlier" onClick={showEarlier}>
            {t("chat.earlier")}
          </button>
        )}
        {complaint}
        <ol class="plain-list" aria-live="polite">
          {heard.map((line, index) => (
            <li key={line.id}>
              {days[index] !== days[index - 1] && <div class="day">{days[index]}</div>}
              <Line {...line} />
            </li>
          ))}
        </ol>
      </Scroller>
      <MutedList players={muted} />
      {isWatching && answer.players.some(({ id }) => id) && <p class="muted">{t("chat.spectators_only")}</p>}
      {answer.muted.includes(me.value?.id ?? "") ? <p class="callout">{t("server.muted")}</p> : <Speak />}
    </div>
  );
}

function Line({ player, name, text, at, spectator }: ChatLine) {
  const seat = useTable().answer.players.findIndex(({ id }) => id === player);
  return (
    <>
      <MuteForMe id={player} name={name} />
      <bdi style={seat < 0 ? {} : { color: seatColour(seat) }}>{name}</bdi>{" "}
      {spectator && <span class="badge">{t("chat.spectator")}</span>}{" "}
      <span class="muted">{dateOf(at, { timeStyle: "short" })}</span> {seat < 0 && <MuteButton player={player} />}
      <p dir="auto">{text}</p>
    </>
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
