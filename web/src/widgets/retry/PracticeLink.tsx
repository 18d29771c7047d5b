import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { dueAmong, loadDrills, unstudiedGames } from "@/model/drills";
import { dayOf } from "@/model/streak";
import { LinkRow } from "@/ui/LinkRow";
import { useAsync } from "@/ui/useAsync";
import { useToday } from "@/ui/useToday";

/** The way to the player's own mistakes. Unless it is there `always`, it shows only when there is something to do. */
export function PracticeLink({ always }: { always?: boolean }): VNode | null {
  const today = dayOf(useToday());
  const [drills = [], games = []] = useAsync(() => Promise.all([loadDrills(), unstudiedGames()]), []) ?? [];
  const count = dueAmong(drills, today).length;
  const hasLost = games.some(({ outcome, computer }) => outcome?.winner === computer?.side);
  if (!always && count === 0 && !hasLost) return null;
  const note = t(hasLost ? "practice.fresh" : count > 0 ? "practice.due" : "practice.about", { count });
  return <LinkRow href={linkTo("practice")} icon="undo" title={t("practice.open")} note={note} />;
}
