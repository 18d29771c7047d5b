/** Screens live in the address's fragment, `#/analysis?game=…`, so any static host and sub-path will do. */
import { signal } from "@preact/signals";

export interface Route {
  screen: string;
  query: URLSearchParams;
}

function read(): Route {
  const [, screen, query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { screen: screen || "play", query: new URLSearchParams(query) };
}

export const route = signal<Route>({ screen: "", query: new URLSearchParams() });

/** Keeps `route` at the address from now on. */
export function followAddress(): void {
  route.value = read();
  addEventListener("hashchange", () => {
    route.value = read();
    scrollTo(0, 0);
  });
}

export function linkTo(screen: string, query?: Record<string, string>): string {
  return `#/${screen === "play" ? "" : screen}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

export function go(screen: string, query?: Record<string, string>): void {
  if (query || route.peek().screen !== screen) location.hash = linkTo(screen, query);
}
