import type { VNode } from "preact";
import { say, t, type Words } from "@/core/i18n";
import { moveName, signOf } from "@/widgets/study/names";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import type { Noted } from "./story";
import type { Story } from "./useStory";

/** A move with its mark, and the word for that. */
export function Heading({ move, open, words }: { move: Noted; open: OpenStudy; words: Words }): VNode {
  const { node, leading, told } = move;
  const mark = told === leading ? told.mark : undefined;
  return (
    <span class="mistake-head">
      <strong class="notation" data-mark={mark}>
        {moveName(open, node)}
        {mark && signOf(mark)}
      </strong>{" "}
      {mark ? words("grade.name", { grade: told.grade }) : words("by-perfect-play")}
    </span>
  );
}

interface Props {
  move: Noted;
  session: StudySession;
  open: OpenStudy;
  story: Story;
  words: Words;
  onRetry: (moves: Noted[]) => void;
}

/** What is said of the move that is about to be made on the board. */
export function Moment({ move, session, open, story, words, onRetry }: Props): VNode {
  const { told, perfect, before } = move;
  const moments = story.moments ?? [];
  const stops = [...moments, ...(story.find ? [story.find] : [])];
  const place = stops.findIndex(({ ply }) => ply === move.ply);
  const next = place < 0 ? stops.find(({ ply }) => ply > move.ply) : stops[place + 1];
  const isLapse = told.better.length > 0;
  const showLine = async (): Promise<void> => {
    await session.playLine(before, told.better, 1);
    session.prefer({ tab: "moves" });
  };
  const button = (label: string, onClick: () => unknown, look = ""): VNode => (
    <button type="button" class={`button quiet ${look}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <div role="status">
        <p class="moment-head">
          <Heading move={move} open={open} words={words} />{" "}
          {isLapse && place >= 0 && moments.length > 1 && (
            <span class="basis">{t("moment-count", { number: place + 1, all: moments.length })}</span>
          )}
        </p>
        <p>{say(words, told === perfect ? told.verdict : null, told.reason, told.advice)}</p>
      </div>
      <div class="buttons">
        {button(t("replay"), () => story.show(move))}
        {isLapse && button(t("retry"), () => onRetry([move]), "primary")}
        {next
          ? button(t("next-mistake"), () => story.show(next))
          : button(t("done"), () => session.step(Infinity))}
      </div>
      {isLapse && (
        <p class="moment-more note">
          {say(words, told.answer)}{" "}
          {perfect &&
            told !== perfect &&
            words("with-perfect-play", { verdict: say(words, perfect.verdict) })}{" "}
          <button type="button" onClick={showLine}>
            {t("show-line")}
          </button>
        </p>
      )}
    </>
  );
}
