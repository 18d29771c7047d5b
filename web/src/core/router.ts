/** Screens live in the address's fragment, `#/analysis?game=…`, so any static host and sub-path will do. */
import { signal } from "@preact/signals";
import type { Tradition } from "@/core/api";

export interface Route {
  screen: string;
  query: URLSearchParams;
}

function read(address: string): Route {
  const [, screen, query] = /^#\/([^?]*)\??(.*)$/.exec(new URL(address).hash) ?? [];
  return { screen: screen || "play", query: new URLSearchParams(query) };
}

export const route = signal<Route>({ screen: "", query: new URLSearchParams() });

/** Keeps `route` at the address from now on. */
export function followAddress(): void {
  route.value = read(location.href);
  // The event comes late, and the screen may have written its own address over the new one by then.
  addEventListener("hashchange", ({ newURL }) => {
    route.value = read(newURL);
    scrollTo(0, 0);
  });
}

export function linkTo(screen: string, query?: Record<string, string>): string {
  return `#/${screen === "play" ? "" : screen}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

/** The page of each game that has a title, a description and a preview of its own. */
const DOORS: Partial<Record<Tradition, string>> = { morabaraba: "morabaraba.html" };

/** The whole address of a screen, for someone else, by the front door of the game that it shows. */
export function addressOf(game: Tradition, screen: string, query?: Record<string, string>): string {
  return new URL(DOORS[game] ?? ".", location.href).href + linkTo(screen, query);
}

/** The rules that this page's front door stands for, if it is one game's own. */
export function doorsRules(): string | undefined {
  return document.documentElement.dataset.rules;
}

export function go(screen: string, query?: Record<string, string>): void {
  if (query || route.peek().screen !== screen) location.hash = linkTo(screen, query);
}
