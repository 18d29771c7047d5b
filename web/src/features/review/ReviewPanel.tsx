import "./review.css";
import type { ComponentChildren, VNode } from "preact";
import type { Evaluation, View } from "@/core/api";
import { say, t, type Words, wordsOf } from "@/core/i18n";
import { pathTo } from "@/model/study/tree";
import { Status } from "@/ui/Status";
import { describeBoard, describeMove } from "@/widgets/board/wording";
import { outcomeFor } from "@/widgets/evaluation/evaluation";
import { moveName } from "@/widgets/study/names";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import { Graph } from "./Graph";
import { Heading, Moment } from "./Moment";
import { Players, ResultLine } from "./Summary";
import type { Noted } from "./story";
import type { Review } from "./useReview";
import type { Story } from "./useStory";

interface Props {
  session: StudySession;
  open: OpenStudy;
  review: Review;
  story: Story;
  view: View;
  onRetry: (moves: Noted[]) => void;
}

/** With `byOutcome`, what each move did to the outcome is said in place of its reason. */
function MoveList({
  moves,
  byOutcome,
  open,
  story,
  view,
}: Props & { moves: Noted[]; byOutcome?: boolean }): VNode {
  const words = wordsOf(view.rules);
  // On a phone the list lies below the board, which must come back into sight.
  const show = (move: Noted): void => {
    void story.show(move);
    scrollTo(0, 0);
  };
  return (
    <ol class="noted-moves">
      {moves.map((move) => (
        <li key={move.node}>
          <button
            type="button"
            aria-current={move.ply === story.here?.ply || undefined}
            onClick={() => show(move)}
          >
            <Heading move={move} open={open} words={words} />{" "}
            <span class="note">
              {say(words, byOutcome ? move.perfect?.verdict : (move.told.reason ?? move.told.advice))}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** What stands in the card where no noted move is on the board. */
function Overview({ story: { moments, show }, review, onRetry }: Props): VNode {
  const [first] = moments ?? [];
  if (!moments)
    return <p>{t("reviewing", { done: review.line.length - review.left, all: review.line.length })}</p>;
  return (
    <>
      <p>{t("moments.about", { count: moments.length })}</p>
      {first && (
        <div class="buttons">
          <button type="button" class="button quiet" onClick={() => show(first)}>
            {t("moments.show", { count: moments.length })}
          </button>
          <button type="button" class="button quiet primary" onClick={() => onRetry(moments)}>
            {t("moments.retry", { count: moments.length })}
          </button>
        </div>
      )}
    </>
  );
}

function describePerfect(evaluation: Evaluation, words: Words): string {
  const outcome = outcomeFor(evaluation, "white");
  const name = words(outcome === "win" ? "white" : "black");
  return words("proved" in evaluation ? "perfect-play" : "perfect-play.estimated", { outcome, name });
}

function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** A game's story, its graph, and every move of which something is said. */
export function ReviewPanel(props: Props): VNode {
  const { session, open, review, story, view } = props;
  const [{ study, cursor }, { line, assessed, noted, left }, { here, moments, find }] = [open, review, story];
  const words = wordsOf(view.rules);
  if (line.length === 0) return <Status line={t("review-empty")} note={t("review-empty.about")} />;
  const ply = pathTo(study.nodes, cursor).filter((node, index) => line[index] === node).length;
  const status = describeBoard(session.board, view);
  const summary = assessed && { study, assessed, story, rules: view.rules };
  const [evaluation, replayed] = [review.evaluations[review.ply ?? -1], story.replay.view.value?.last];
  const [marked, turning] = [noted.filter(({ leading }) => leading), noted.filter(({ perfect }) => perfect)];
  return (
    <>
      {(status.tone === "refusal" || view.action === "capture") && <Status {...status} />}
      <div class="card review-now" aria-busy={!moments}>
        {summary && <ResultLine {...summary} />}
        {here ? <Moment {...props} move={here} words={words} /> : <Overview {...props} />}
        <p class="unseen" role="status">
          {replayed ? describeMove(replayed, words) : moments && !here && (status.event ?? status.spoken)}
        </p>
      </div>
      <Graph
        review={review}
        rules={view.rules}
        ply={ply}
        place={cursor === null ? t("earlier-start") : moveName(open, cursor)}
        onChoose={(chosen) => session.goTo(line[chosen - 1] ?? null)}
      />
      {summary && (
        <section class="card mistakes" aria-label={t("tab-review")} aria-busy={left > 0}>
          <p class="note">{evaluation && !here ? describePerfect(evaluation, words) : "\u00a0"}</p>
          <Players {...summary} />
          {!!moments?.length && <h2>{t("moments", { count: moments.length })}</h2>}
          <MoveList {...props} moves={moments ?? []} />
          {find && <h2>{t("good-find")}</h2>}
          {find && <MoveList {...props} moves={[find]} />}
          <Folded title={t("marked-moves", { count: marked.length })}>
            <MoveList {...props} moves={marked} />
          </Folded>
          <Folded
            title={
              left > 0
                ? t("reviewing.perfect", { done: line.length - left, all: line.length })
                : t("reviewed", { count: turning.length })
            }
          >
            <MoveList {...props} moves={turning} byOutcome />
          </Folded>
          <p class="note">{words(assessed.isExpert ? "graph.expert" : "graph.about")}</p>
        </section>
      )}
    </>
  );
}
