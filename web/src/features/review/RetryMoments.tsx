import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { drillOf, saveAttempt } from "@/model/drills";
import { useBack } from "@/ui/useBack";
import { Retry } from "@/widgets/retry/Retry";
import type { Noted } from "./story";
import type { Review } from "./useReview";

interface Props {
  moves: Noted[];
  review: Review;
  onLeave: () => void;
}

/** Sets a review's mistakes as problems. Those of a practical kind that are tried come back in later days. */
export function RetryMoments({ moves, review: { game, assessed }, onLeave }: Props): VNode {
  const [index, setIndex] = useState(0);
  const leave = useBack(onLeave);
  const [{ ply, played, told, goal }, strength] = [moves[index] as Noted, assessed?.strength ?? 0];
  const problem = useMemo(() => {
    const before = { ...game, moves: game.moves.slice(0, ply) };
    return { game: before, played, better: told.better, remark: told, strength, goal };
  }, [index]);
  const remember = async (isClean: boolean): Promise<void> => {
    const drill = !goal && (await drillOf(game, ply, told, strength));
    if (drill) await saveAttempt(drill, isClean);
  };
  return (
    <Retry
      problem={problem}
      title={t("retry")}
      place={{ number: index + 1, all: moves.length }}
      back={{ label: t("retry-leave"), onClick: leave }}
      onResult={(isClean) => remember(isClean).catch(report)}
      onNext={() => (index + 1 < moves.length ? setIndex(index + 1) : leave())}
    />
  );
}
