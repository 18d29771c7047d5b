import "@/widgets/exercise/lists.css";
import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { type LessonProgress, loadLessonProgress } from "@/model/lessonProgress";
import { Icon } from "@/ui/Icon";
import { useAsync } from "@/ui/useAsync";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { isFinished, LESSONS, type Lesson, playWithCoach, summaryOf, titleOf } from "./course";

function Part({ part, progress }: { part: Lesson["part"]; progress: LessonProgress }): VNode {
  return (
    <>
      <h2 class="topic-title">{t(`learn.${part}`)}</h2>
      <ol class="topics">
        {LESSONS.filter((lesson) => lesson.part === part).map((lesson) => {
          const done = isFinished(lesson, progress);
          return (
            <li key={lesson.id}>
              <a class="card" href={linkTo("lesson", { id: lesson.id })}>
                <span class="topic-mark" data-done={done}>
                  {done ? <Icon name="check" /> : LESSONS.indexOf(lesson) + 1}
                </span>
                <div>
                  <strong>{titleOf(lesson)}</strong>
                  {done && <span class="unseen">, {t("learn.finished")}</span>}
                  <span class="note">{summaryOf(lesson)}</span>
                </div>
              </a>
            </li>
          );
        })}
      </ol>
    </>
  );
}

export default function LearnScreen(): VNode | null {
  const progress = useAsync(loadLessonProgress, []);
  if (!progress) return null;
  const left = LESSONS.filter((lesson) => !isFinished(lesson, progress));
  const [next] = left;
  const counts = { done: LESSONS.length - left.length, all: LESSONS.length };
  return (
    <div class="sheet">
      <h1>{t("screen-learn")}</h1>
      <section class="card lead-card">
        <div>
          <h2>{next ? titleOf(next) : t("learn.all-done")}</h2>
          <p class="note">{t("learn.progress", counts)}</p>
        </div>
        <a class="button primary" href={next ? linkTo("lesson", { id: next.id }) : linkTo("puzzles")}>
          {next ? t("learn.start", counts) : t("screen-puzzles")}
        </a>
      </section>
      <KeepOffer />
      <Part part="rules" progress={progress} />
      <Part part="strategy" progress={progress} />
      <section class="card lead-card">
        <div>
          <h2>{t("first-game")}</h2>
          <p class="note">{t("first-game.about")}</p>
        </div>
        <button type="button" class="button" onClick={playWithCoach}>
          {t("first-game.play")}
        </button>
      </section>
      <p class="note">
        {t("learn.reader")} <a href={linkTo("guide")}>{t("learn.guide")}</a>
      </p>
    </div>
  );
}
