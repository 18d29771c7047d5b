import "./review.css";
import type { VNode } from "preact";
import type { Side, View } from "@/core/api";
import { say, t, type Words, wordsOf } from "@/core/i18n";
import { SIDES } from "@/model/side";
import { pathTo } from "@/model/study/tree";
import { Status } from "@/ui/Status";
import { Stone } from "@/widgets/board/Picture";
import { describeBoard } from "@/widgets/board/wording";
import { moveName, playerOf, signOf } from "@/widgets/study/names";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import { Graph } from "./Graph";
import type { FoundMistake, Review } from "./useReview";

interface Props {
  session: StudySession;
  open: OpenStudy;
  review: Review;
  view: View;
  onRetry: (mistakes: FoundMistake[]) => void;
}

function Heading({ found, open, words }: { found: FoundMistake; open: OpenStudy; words: Words }): VNode {
  const { node, mistake, remark } = found;
  return (
    <span class="mistake-head">
      <strong class="notation" data-mark={remark.mark}>
        {moveName(open, node)}
        {signOf(remark.mark)}
      </strong>{" "}
      {words(`change-${mistake.change}`)}
    </span>
  );
}

/** The mistake that is about to be made on the board. */
function Explanation({
  found,
  session,
  open,
  review,
  view,
  onRetry,
}: Props & { found: FoundMistake }): VNode {
  const words = wordsOf(view.rules);
  const { mistake, remark, before } = found;
  const next = review.mistakes.find(({ ply }) => ply > found.ply);
  const showLine = async (): Promise<void> => {
    await session.playLine(before, mistake.better, 1);
    session.prefer({ tab: "moves" });
  };
  return (
    <>
      <div role="status">
        <Heading found={found} open={open} words={words} />{" "}
        <span class="basis">{t(remark.isProved ? "basis-proved" : "basis-estimated")}</span>
        <p>{say(words, ...remark.explanation)}</p>
      </div>
      <div class="buttons">
        <button type="button" class="button quiet" onClick={() => onRetry([found])}>
          {t("retry")}
        </button>
        <button type="button" class="button quiet" onClick={showLine}>
          {t("show-line")}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => session.goTo(next ? next.before : (review.line.at(-1) ?? null))}
        >
          {t(next ? "next-mistake" : "done")}
        </button>
      </div>
    </>
  );
}

function Tally({ side, open, review, view, onRetry }: Props & { side: Side }): VNode {
  const own = review.mistakes.filter(({ judgement }) => judgement.side === side);
  const name = playerOf(open.study, side, wordsOf(view.rules));
  return (
    <div class="review-tally">
      <Stone rules={view.rules} side={side} />
      <p>
        <strong>{name}</strong> <span class="note">{t("mistakes", { count: own.length })}</span>
      </p>
      {own.length > 0 && review.left === 0 && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("retry.whose", { name })}
          onClick={() => onRetry(own)}
        >
          {t("retry")}
        </button>
      )}
    </div>
  );
}

/** The graph of a game, the moves that changed its outcome, and why. */
export function ReviewPanel(props: Props): VNode {
  const { session, open, review, view } = props;
  const { study, cursor } = open;
  const { line, mistakes, left } = review;
  const words = wordsOf(view.rules);
  if (line.length === 0) return <Status line={t("review-empty")} note={t("review-empty.about")} />;
  const ply = pathTo(study.nodes, cursor).filter((node, index) => line[index] === node).length;
  const here = mistakes.find(({ before }) => before === cursor);
  const status = describeBoard(session.board, view);
  const interrupts = status.tone === "refusal" || view.action === "capture";
  const progress =
    left > 0
      ? t("reviewing", { done: line.length - left, all: line.length })
      : t("reviewed", { count: mistakes.length });
  // On a phone the list lies below the board, which must come back into sight.
  const showOnBoard = ({ before }: FoundMistake): void => {
    void session.goTo(before);
    scrollTo(0, 0);
  };
  return (
    <>
      <Graph
        review={review}
        rules={view.rules}
        ply={ply}
        place={cursor === null ? t("earlier-start") : moveName(open, cursor)}
        onChoose={(chosen) => session.goTo(line[chosen - 1] ?? null)}
      />
      {interrupts && <Status {...status} />}
      <div class="card review-now" aria-busy={left > 0}>
        {here ? (
          <Explanation {...props} found={here} />
        ) : (
          <>
            <p class="unseen" role="status">
              {left === 0 && (status.event ?? status.spoken)}
            </p>
            {SIDES.map((side) => (
              <Tally key={side} {...props} side={side} />
            ))}
          </>
        )}
      </div>
      <section class="card mistakes">
        <h2>{progress}</h2>
        <ol>
          {mistakes.map((found) => (
            <li key={found.node}>
              <button
                type="button"
                aria-current={found === here || undefined}
                onClick={() => showOnBoard(found)}
              >
                <Heading found={found} open={open} words={words} />{" "}
                {found.remark.fault && <span class="note">{say(words, found.remark.fault)}</span>}
              </button>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
