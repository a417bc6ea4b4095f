import { looking } from "../shell/looking";

const PING_EVERY = 10_000;
const PONG_WITHIN = 5_000;
const LONGEST_WAIT = 5_000;

/** The server sends no alert to a player who is looking at the table. */
const pingText = () => (looking.value ? "ping" : "ping away");

interface Listener<T> {
  /** The path and query to connect to, asked afresh for each attempt. */
  address(): string;
  onMessage(message: T): void;
  /** `status` is the HTTP status with which the server closed the socket, if it did. */
  onLost(status?: number): void;
}

/** A WebSocket that notices when it has gone silent, and connects again for as long as it is open. */
export class Socket<T> {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private heardAt = 0;
  private readonly closing = new AbortController();

  constructor(private readonly listener: Listener<T>) {
    const { signal } = this.closing;
    const check = () => this.check();
    for (const event of ["online", "offline"]) addEventListener(event, check, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    const tell = () => this.socket?.readyState === WebSocket.OPEN && this.socket.send(pingText());
    signal.addEventListener("abort", looking.subscribe(tell));
  }

  get closed(): boolean {
    return this.closing.signal.aborted;
  }

  connect(): void {
    this.hangUp();
    if (this.closed) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.listener.address());
    socket.onopen = () => this.ping();
    socket.onclose = ({ code }) => this.lose(code > 4000 ? code - 4000 : undefined);
    socket.onmessage = ({ data }) => {
      this.heardAt = Date.now();
      this.after(PING_EVERY, () => {
        this.failures = 0;
        this.ping();
      });
      this.listener.onMessage(JSON.parse(data));
    };
    this.socket = socket;
    this.heardAt = Date.now();
    this.after(2 * PONG_WITHIN, () => this.lose());
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  /** A device that slept may hold a dead socket, whose last news is no longer to be trusted. */
  private check(): void {
    const slept = Date.now() - this.heardAt > PING_EVERY + PONG_WITHIN;
    if (this.socket && !slept) {
      if (this.socket.readyState === WebSocket.OPEN) this.ping();
      return;
    }
    this.listener.onLost();
    this.connect();
  }

  private ping(): void {
    this.socket?.send(pingText());
    this.after(PONG_WITHIN, () => this.lose());
  }

  private lose(status?: number): void {
    this.hangUp();
    // The jitter keeps a room full of phones from all coming back in the same instant.
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_WAIT) * (0.75 + Math.random() / 2);
    this.after(wait, () => this.connect());
    this.listener.onLost(status);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
