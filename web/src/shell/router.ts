import { Store } from "./store";

/** Where the page is. */
export const address = new Store(new URL(location.href));

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  if (!replace) scrollTo(0, 0);
  address.set(new URL(location.href));
}

/** From now on, links to the page's own paths open without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => address.set(new URL(location.href)));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return;
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.origin !== location.origin || link.hash) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** The `:named` parts of a path that fits a pattern such as `/tables/:id`. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}/?$`).exec(path);
  return found && { ...found.groups };
}
