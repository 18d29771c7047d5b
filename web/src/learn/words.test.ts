import { expect, test } from "vitest";
import messages from "#messages/lessons.ftl?raw";
import lessons from "../../../data/lessons.json";
import { addMessages, t } from "../i18n";

addMessages(messages);

test.each(lessons)("$id has words for all that can happen in it", ({ id, steps }) => {
  const names = steps.flatMap(({ turns }) =>
    turns.flatMap((turn) => {
      const parts = ["about", ...Object.values(turn.wrong ?? {})];
      // Where every move is right, there is no wrong try to answer.
      if (!("*" in turn.right) && (!turn.claim || turn.claim.others !== turn.claim.right))
        parts.push("wrong");
      if (turn === turns.at(-1)) parts.push("right");
      return [`turn-${turn.id}`, ...parts.map((part) => `turn-${turn.id}.${part}`)];
    }),
  );
  for (const name of [`lesson-${id}`, `lesson-${id}.about`, ...names]) expect(t(name)).not.toBe("");
});
