import { useRef } from "preact/hooks";
import { api } from "../api/client";
import type { ChatLine, ChatPage } from "../api.gen";
import { useAction } from "../shell/actions";
import { useTable } from "../table/context";

interface Held {
  status: string;
  lines: ChatLine[];
  hasEarlier: boolean;
}

/** The table's latest lines, after the earlier ones that the player has asked for. */
export function useChatHistory() {
  const { table, answer } = useTable();
  const { run, complaint } = useAction();
  const held = useRef<Held | null>(null);
  const from = answer.chat[0]?.id ?? 0;
  // The lines are numbered afresh at the end, and a long time offline leaves a gap.
  if (held.current?.status !== answer.status || from > (held.current.lines.at(-1)?.id ?? 0) + 1) held.current = null;
  const lines = [...(held.current?.lines.filter(({ id }) => id < from) ?? []), ...answer.chat];
  if (held.current) held.current.lines = lines;

  const loadEarlier = async () => {
    const page = await api.get<ChatPage>(`${table.path}/chat?before=${lines[0]?.id}`);
    const later = held.current?.lines ?? lines;
    held.current = { status: answer.status, lines: [...page.lines, ...later], hasEarlier: page.has_earlier };
  };
  const hasEarlier = held.current?.hasEarlier ?? from > 0;
  return { lines, complaint, showEarlier: hasEarlier ? () => run(loadEarlier) : null };
}
