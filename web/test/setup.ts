/** As much of a browser as the sessions need, made afresh for each unit test. */
import { beforeEach, vi } from "vitest";

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  vi.stubGlobal("location", { href: "http://merels.test/", hash: "" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
});
