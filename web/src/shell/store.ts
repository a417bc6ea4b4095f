import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that tells its subscribers when it is replaced. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  update(changes: Partial<T>): void {
    this.set({ ...this.value, ...changes });
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/** The store's value. The component renders again whenever it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(render), [store]);
  return store.value;
}

/** A store that the browser keeps, and that its tabs share. Where storage is denied, it lasts as long as the page. */
export function remembered<T extends object>(key: string, defaults: T): Store<T> {
  const read = (): T => {
    try {
      return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      return defaults;
    }
  };
  const store = new Store(read());
  store.subscribe(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.value));
    } catch {}
  });
  addEventListener("storage", (event) => event.key === key && store.set(read()));
  return store;
}

/** Whether a media query matches. */
export function media(query: string): Store<boolean> {
  const list = matchMedia(query);
  const store = new Store(list.matches);
  list.addEventListener("change", () => store.set(list.matches));
  return store;
}
