import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";

const files = import.meta.glob("./*.ftl", { query: "?raw", import: "default", eager: true });

/** The messages and attributes that can be read. Fluent skips any that it cannot parse. */
const parsed = (source) =>
  new FluentResource(source).body.flatMap(({ id, attributes }) => [
    id,
    ...Object.keys(attributes).map((name) => `${id}.${name}`),
  ]);

/** The messages and attributes that a file sets out to define. */
function written(source) {
  let message = "";
  return [...source.matchAll(/^(?:([\w-]+)| +(\.[\w-]+)) *=/gm)].map(([, id, attribute]) => {
    message = id ?? message;
    return message + (attribute ?? "");
  });
}

test.each(Object.entries(files))(
  "%s can be parsed, and has only English's messages, each once",
  (_, source) => {
    const [ids, english] = [written(source), new Set(written(files["./en.ftl"]))];
    expect(parsed(source)).toEqual(ids);
    expect(ids.filter((id, index) => !english.has(id) || ids.indexOf(id) !== index)).toEqual([]);
  },
);

test("English builds no sentence from terms, which other languages could not inflect", () => {
  expect(written(files["./en.ftl"]).filter((id) => id.startsWith("-"))).toEqual([]);
});
