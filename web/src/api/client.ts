/** Requests to the server. The browser's cookie says who the player is. */

import type { Problem } from "../api.gen";
import { type Message, say, t } from "../locales";

const PATIENCE = 20_000;

/** The server's refusal. */
export class Refused extends Error {
  readonly why: Message;

  constructor({ detail, code, params }: Problem) {
    super(detail);
    this.why = { code, params, text: detail };
  }
}

/** No answer came from Serai, so nobody knows whether the request took effect. */
export class Unreachable extends Error {}

let clockLead = 0;

/** The server's time in seconds, as the latest answer told it. It is right to a second or so. */
export const serverTime = () => (Date.now() + clockLead) / 1000;

async function request<T>(method: string, path: string, body?: object): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(method !== "GET" && path.startsWith("/tables/") && { Prefer: "return=minimal" }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    clockLead = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
    answer = response.status === 204 ? null : await response.json();
  } catch (cause) {
    throw new Unreachable(`No answer to ${method} ${path}`, { cause });
  }
  if (!response.ok) throw new Refused(answer as Problem);
  return answer as T;
}

/**
 * Each takes a path below `/api`, and throws `Refused` or `Unreachable`.
 * A change to a table is answered with only the table's `id`, as its socket brings the rest.
 */
export const api = {
  get: <T>(path: string) => request<T>("GET", path),
  post: <T>(path: string, body: object = {}) => request<T>("POST", path, body),
  put: <T>(path: string, body: object = {}) => request<T>("PUT", path, body),
  patch: <T>(path: string, body: object) => request<T>("PATCH", path, body),
  delete: <T>(path: string) => request<T>("DELETE", path),
};

/** Send a request that is safe to repeat until it is answered, or no longer `wanted`. */
export async function insist<T>(send: () => Promise<T>, wanted: () => boolean): Promise<T> {
  for (let wait = 250; ; wait = Math.min(2 * wait, 4000)) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Unreachable) || !wanted()) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}

/** What went wrong, in the reader's language. */
export function inWords(error: unknown, names: string[] = []): string {
  if (error instanceof Refused) return say(error.why, names);
  if (!(error instanceof Unreachable)) console.error(error);
  return t(error instanceof Unreachable ? "error.unreachable" : "error.unexpected");
}
