/** `tsc` checks every message id that the source spells out. These are the ones that are made from data. */
import { expect, test } from "vitest";
import guide from "#data/guide.json";
import lessons from "#data/lessons.json";
import { call } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { explainSetting, isCount } from "@/widgets/rules/RulesDialog";

function lacking(ids) {
  expect(ids.length).toBeGreaterThan(10);
  return ids.filter((id) => {
    try {
      return !t(id);
    } catch {
      return true;
    }
  });
}

test("an id with no message is noticed", () => {
  expect(lacking([...Array(10).fill("board"), "bored", "board.edge"])).toEqual(["bored", "board.edge"]);
});

test("every lesson has its words", () => {
  const turnIds = ({ id, right, wrong = {}, claim, refusal }, index, turns) => {
    const isLast = index === turns.length - 1;
    const canGoWrong = !("*" in right || (claim && claim.right === claim.others));
    const parts = [
      "about",
      isLast && "right",
      canGoWrong && "wrong",
      refusal && "refused",
      ...Object.values(wrong),
    ].filter(Boolean);
    return [`turn-${id}`, ...parts.map((part) => `turn-${id}.${part}`)];
  };
  const ids = lessons.flatMap(({ id, steps }) => [
    `lesson-${id}`,
    `lesson-${id}.about`,
    ...steps.flatMap(({ turns }) => turns.flatMap(turnIds)),
  ]);
  expect(lacking(ids)).toEqual([]);
});

test("every topic of the guide has its words", () => {
  const topicIds = ([name, diagram]) =>
    ["", ".text", ...(diagram ? [".caption"] : [])].map((part) => `guide-${name}${part}`);
  const ids = Object.entries(guide).flatMap(([part, topics]) => [
    `guide-part.${part}`,
    ...Object.entries(topics).flatMap(topicIds),
  ]);
  expect(lacking(ids)).toEqual([]);
});

test("every value of every rule option has its words, in each game", async () => {
  for (const rules of await call("presets", null)) {
    const ids = rules.options.flatMap((setting) => [
      `option-${setting.name}`,
      ...(isCount(setting) ? [] : setting.values.map((value) => `option-${setting.name}.is-${value}`)),
    ]);
    expect(lacking(ids)).toEqual([]);
    for (const setting of rules.options) {
      const explanations = setting.values.map((value) =>
        explainSetting({ ...setting, value }, wordsOf(rules)),
      );
      expect(new Set(explanations).size).toBe(setting.values.length);
    }
  }
});
