import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import common from "#messages/common.ftl?raw";
import morabaraba from "#messages/morabaraba.ftl?raw";
import play from "#messages/play.ftl?raw";
import rules from "#messages/rules.ftl?raw";
import type { Preset } from "./api";

export const LOCALE: string = import.meta.env.LOCALE;

/** Gives the message with this id; `id.name` gives one of its attributes. */
export type Words = (id: string, args?: Record<string, FluentVariable>) => string;

const usual = new FluentBundle(LOCALE, { useIsolating: false });
const withCows = new FluentBundle(LOCALE, { useIsolating: false });
withCows.addResource(new FluentResource(morabaraba));

/** Adds a Fluent file. A screen that is loaded later brings its own. */
export function addMessages(source: string): void {
  const resource = new FluentResource(source);
  usual.addResource(resource);
  // Morabaraba's own terms were added first, and a bundle keeps the first of each name.
  withCows.addResource(resource);
}

for (const source of [common, rules, play]) addMessages(source);

function speak(bundle: FluentBundle): Words {
  return (id, args) => {
    const [name = id, attribute] = id.split(".");
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) throw new Error(`There is no message called ${id}`);
    return bundle.formatPattern(pattern, args);
  };
}

/** Messages in the usual words. */
export const t: Words = speak(usual);
const inMorabaraba = speak(withCows);

/** Messages in the words of a game: in Morabaraba pieces are cows, and Dark moves first. */
export function wordsOf(preset: Preset): Words {
  return preset === "morabaraba" ? inMorabaraba : t;
}
