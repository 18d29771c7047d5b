import "@/widgets/exercise/lists.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo } from "@/core/router";
import { type Drill, dueAmong, isLearnt, loadDrills, saveAttempt, studyGames } from "@/model/drills";
import { dayOf } from "@/model/streak";
import { useAsync } from "@/ui/useAsync";
import { Retry } from "@/widgets/retry/Retry";
import type { Problem } from "@/widgets/retry/RetrySession";

/** The most that are asked at one sitting. */
const ROUND = 10;

async function problemOf(
  { rules, position, played, better, strength }: Drill,
  signal: AbortSignal,
): Promise<Problem> {
  const game = { rules, start: position, moves: [] };
  const { remark } = await call("grade", { game, tried: played, strength }, signal);
  return { game, played, better: remark?.better.length ? remark.better : better, remark, strength };
}

/** Where things stand once a round is over, or if nothing is due. */
function Rest({ onMore }: { onMore: () => void }): VNode | null {
  const drills = useAsync(loadDrills, []);
  if (!drills) return null;
  const today = dayOf(new Date());
  const [due, open] = [dueAmong(drills, today).length, drills.filter((drill) => !isLearnt(drill))];
  const days = Math.min(...open.map((drill) => drill.due - today));
  const about = (): string => {
    if (due > 0) return t("practice.due", { count: due });
    return open.length > 0 ? t("practice.next", { days }) : t("practice.about");
  };
  return (
    <div class="sheet narrow">
      <h1>{t("practice")}</h1>
      <section class="card lead-card">
        <div>
          <h2>{t(drills.length === 0 ? "practice.none" : due > 0 ? "practice.round" : "practice.done")}</h2>
          <p class="note">{about()}</p>
        </div>
        {due > 0 ? (
          <button type="button" class="button primary" onClick={onMore}>
            {t("lesson.continue")}
          </button>
        ) : (
          <a class="button primary" href={linkTo("home")}>
            {t("first-game.play")}
          </a>
        )}
      </section>
      {drills.length > 0 && (
        <p class="note">{t("practice.tally", { learnt: drills.length - open.length, all: drills.length })}</p>
      )}
    </div>
  );
}

function Round({ drills, onMore }: { drills: Drill[]; onMore: () => void }): VNode | null {
  const [index, setIndex] = useState(0);
  const drill = drills[index];
  const asked = useAsync(
    async (signal) => drill && { drill, problem: await problemOf(drill, signal) },
    [drill],
  );
  if (!drill) return <Rest onMore={onMore} />;
  if (!asked) return null;
  const number = drills.indexOf(asked.drill) + 1;
  return (
    <Retry
      problem={asked.problem}
      title={t("practice")}
      place={{ number, all: drills.length }}
      back={{ href: linkTo("puzzles"), label: t("puzzle.all") }}
      onResult={(isClean) => saveAttempt(asked.drill, isClean).catch(report)}
      onNext={() => setIndex(number)}
    />
  );
}

/** The player's own mistakes that are due, as puzzles. */
export default function PracticeScreen(): VNode {
  const [round, setRound] = useState(0);
  const found = useAsync(
    async (signal) => ({ round, due: dueAmong(await studyGames(signal), dayOf(new Date())).slice(0, ROUND) }),
    [round],
  );
  if (found) return <Round key={found.round} drills={found.due} onMore={() => setRound(round + 1)} />;
  return (
    <div class="sheet narrow">
      <h1>{t("practice")}</h1>
      <p role="status">{t("practice.looking")}</p>
    </div>
  );
}
