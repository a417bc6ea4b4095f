import type { Operation, TableAnswer, Update } from "../api.gen";

/** The answer after an update. All that did not change keeps its identity. */
export function updated(answer: TableAnswer, { patch, log_from, log }: Update): TableAnswer {
  const next = patch.reduce((node, each) => applied(node, keysOf(each.path), each), answer as unknown) as TableAnswer;
  const before = answer.view?.log ?? [];
  if (!next.view || (next.view.log === before && log_from === before.length && log.length === 0)) return next;
  return { ...next, view: { ...next.view, log: [...before.slice(0, log_from), ...log] } };
}

/**
 * A first message that left out the log's start, completed from the answer that the page had before.
 * It is null unless both are of one seat and agree on the entry where they meet.
 */
export function resumed(before: TableAnswer | null, first: TableAnswer): TableAnswer | null {
  const { view } = first;
  if (!view?.log_from) return first;
  const known = before?.view?.seat === view.seat ? before.view.log : [];
  if (!view.log[0] || JSON.stringify(view.log[0]) !== JSON.stringify(known[view.log_from])) return null;
  return { ...first, view: { ...view, log_from: 0, log: [...known.slice(0, view.log_from), ...view.log] } };
}

function keysOf(path: string): string[] {
  const keys = path.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function applied(node: unknown, [key, ...deeper]: string[], operation: Operation): unknown {
  if (key === undefined) return operation.value;
  const removes = operation.op === "remove" && deeper.length === 0;
  if (Array.isArray(node)) {
    if (key === "-") return [...node, operation.value];
    const index = Number(key);
    return removes ? node.toSpliced(index, 1) : node.with(index, applied(node[index], deeper, operation));
  }
  const copy = { ...(node as Record<string, unknown>) };
  if (removes) delete copy[key];
  else copy[key] = applied(copy[key], deeper, operation);
  return copy;
}
