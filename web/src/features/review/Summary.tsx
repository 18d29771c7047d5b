/** How a game went, in a line and for each player. */
import type { VNode } from "preact";
import type { Assessed, Rulebook, Side, Study } from "@/core/api";
import { t, type Words, wordsOf } from "@/core/i18n";
import { SIDES } from "@/model/side";
import { Stone } from "@/widgets/board/Picture";
import { playerOf } from "@/widgets/study/names";
import type { Story } from "./useStory";

interface Props {
  study: Study;
  assessed: Assessed;
  story: Story;
  rules: Rulebook;
}

/** The result by the record or else by the rules, as the story's side had it. */
function describeResult({ study, assessed: { ending }, story: { side, own } }: Props, words: Words): string {
  const recorded: Record<string, Side | null> = { "1-0": "white", "0-1": "black", "1/2-1/2": null };
  const winner = study.result ? recorded[study.result] : ending?.winner;
  const outcome = winner === undefined ? "open" : !winner ? "draw" : winner === side ? "win" : "loss";
  return words(side === own ? "story-result.you" : "story-result", {
    outcome,
    name: playerOf(study, side, words),
  });
}

export function ResultLine(props: Props): VNode {
  const { accuracy } = props.assessed.reports[props.story.side];
  return (
    <p class="story-result">
      <strong>{describeResult(props, wordsOf(props.rules))}</strong>{" "}
      {accuracy !== null && <span>{t("accuracy", { accuracy })}</span>}
    </p>
  );
}

/** Both players' accuracy. Choosing one tells the story from their side. */
export function Players({ study, assessed, story, rules }: Props): VNode {
  const words = wordsOf(rules);
  const { beganLost } = assessed.reports[story.side];
  return (
    <>
      <div class="tabs story-players">
        {SIDES.map((side) => {
          const { accuracy } = assessed.reports[side];
          return (
            <button
              key={side}
              type="button"
              aria-pressed={side === story.side}
              onClick={() => story.tellFor(side)}
            >
              <Stone rules={rules} side={side} /> <bdi>{playerOf(study, side, words)}</bdi>{" "}
              {accuracy !== null && <span>{t("accuracy.short", { accuracy })}</span>}
            </button>
          );
        })}
      </div>
      {beganLost && <p class="note">{words("lost-start", { name: words(story.side) })}</p>}
    </>
  );
}
