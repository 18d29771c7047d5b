const FILES = import.meta.glob<string>(["../../locales/*.ftl", "!**/en.ftl"], {
  query: "?url",
  import: "default",
  eager: true,
});

/** The address of each language's catalogue, by its code. English comes with the page. */
export const CATALOGUES: Record<string, string> = Object.fromEntries(
  Object.entries(FILES).map(([path, url]) => [path.replace(/.*\/|\.ftl$/g, ""), url]),
);
