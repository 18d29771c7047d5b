import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";

const files = import.meta.glob("./*/*.ftl", { query: "?raw", import: "default", eager: true });
const english = Object.keys(files).filter((path) => path.startsWith("./en/"));
const languages = new Set(Object.keys(files).map((path) => path.split("/")[1]));

/** The messages and attributes that can be read. Fluent skips any that it cannot parse. */
const parsed = (source = "") =>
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

test.each([...languages])("%s has every message, and each can be parsed", (language) => {
  const lacking = english.flatMap((path) => {
    const has = parsed(files[path.replace("en", language)]);
    return written(files[path]).flatMap((name) => (has.includes(name) ? [] : `${path.slice(5)}: ${name}`));
  });
  expect(lacking).toEqual([]);
});
