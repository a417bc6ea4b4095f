import type { Message, Presence, SocketMessage, TableAnswer, Verdict } from "../api.gen";
import { Store } from "../shell/store";
import { api, insist, Refused } from "./client";
import { resumed, updated } from "./patch";
import { Socket } from "./socket";

/** The statuses after which another attempt would fare no better. */
const FINAL = [401, 403, 404, 422];
/** The query for an answer without its log. */
export const NO_LOG = "log_from=1000000";
/** After a lost link, so many of the log's last entries are fetched again. It is more than a take-back can reach. */
const LOG_OVERLAP = 60;

interface State {
  answer: TableAnswer | null;
  /** Only while it is `live` is the answer the table as it stands. */
  link: "connecting" | "live" | "lost" | "refused";
  presence: Presence | null;
  /** Why the server last closed the socket, until it lets the page in again. */
  refusal: Refused | null;
}

/** A table as its socket tells it. The page shows nothing else, so answers that overtake each other do no harm. */
export class LiveTable extends Store<State> {
  readonly path: string;
  /** The seat that was asked for. With none, the server chooses. */
  seat: number | null = null;
  private clockLead = 0;
  private needsWholeLog = true;
  private readonly socket: Socket<TableAnswer | SocketMessage>;

  constructor(id: string, spectate: boolean) {
    super({ answer: null, link: "connecting", presence: null, refusal: null });
    this.path = `/tables/${id}`;
    const whose = () => (spectate ? "&spectate=true" : this.seat === null ? "" : `&seat=${this.seat}`);
    const logged = () => (this.needsWholeLog ? 0 : (this.value.answer?.view?.log.length ?? 0));
    this.socket = new Socket({
      address: () => `/api${this.path}/live?presence=true${whose()}&log_from=${Math.max(0, logged() - LOG_OVERLAP)}`,
      onMessage: (message) => this.receive(message),
      onLost: (status) => this.lose(status),
    });
  }

  /** Connect, or connect again: as another seat, or after the browser has become another player. */
  connect(seat = this.seat): void {
    this.seat = seat;
    this.needsWholeLog = true;
    this.update({ link: "connecting" });
    this.socket.connect();
  }

  close(): void {
    this.socket.close();
  }

  /** The server's time, in seconds. */
  now(): number {
    return Date.now() / 1000 + this.clockLead;
  }

  /** Play a move. It resolves once the answer shows it. */
  send(move: string): Promise<void> {
    return this.step("moves", { move });
  }

  undo(): Promise<void> {
    return this.step("take-back", {});
  }

  async whyNot(move: string): Promise<Message | null> {
    const query = new URLSearchParams({ move, seat: String(this.value.answer?.seat) });
    return (await api.get<Verdict>(`${this.path}/verdict?${query}`)).refusal;
  }

  private async step(route: string, body: object): Promise<void> {
    const { seat, step } = this.value.answer ?? {};
    const post = () => api.post(`${this.path}/${route}?${NO_LOG}`, { ...body, seat, step });
    const unseen = () => this.value.answer?.step === step && this.value.answer?.seat === seat;
    // The step makes a resend harmless.
    await insist(post, () => !this.socket.closed);
    await new Promise<void>((resolve) => {
      if (!unseen()) return resolve();
      const stop = this.subscribe(() => {
        if (unseen()) return;
        stop();
        resolve();
      });
    });
  }

  private lose(status = 0): void {
    if (status === 403 && this.seat !== null) this.connect(null);
    else if (!FINAL.includes(status)) this.update({ link: "lost" });
    else {
      this.close();
      this.update({ link: "refused" });
    }
  }

  private begin(answer: TableAnswer | null): void {
    this.needsWholeLog = !answer;
    if (answer) this.update({ answer, link: "live", refusal: null });
    else this.socket.connect();
  }

  private receive(message: TableAnswer | SocketMessage): void {
    const { answer } = this.value;
    if (!("type" in message)) this.begin(resumed(answer, message));
    else if (message.type === "update") this.update({ answer: answer && updated(answer, message) });
    else if (message.type === "presence") this.update({ presence: message });
    else if (message.type === "pong") this.clockLead = message.now - Date.now() / 1000;
    else this.update({ refusal: new Refused(message) });
  }
}
