import type { VNode } from "preact";
import { language, t } from "@/core/i18n";
import { dayOf, loadDays, streakOf } from "@/model/streak";
import { Icon } from "@/ui/Icon";
import { useAsync } from "@/ui/useAsync";
import { useToday } from "@/ui/useToday";

const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** The days in a row, and the last seven. */
export function Streak(): VNode {
  const today = useToday();
  const days = useAsync(loadDays, []) ?? new Set<number>();
  const [day, initials] = [dayOf(today), new Intl.DateTimeFormat(language(), { weekday: "narrow" })];
  const count = streakOf(days, day);
  const initialOf = (ago: number): string => initials.format(new Date(today).setDate(today.getDate() - ago));
  return (
    <section class="card tile streak" data-lit={days.has(day)}>
      <Icon name="flame" />
      <h2>{t("streak", { count })}</h2>
      <p class="note">{t(days.has(day) ? "streak.done" : "streak.open")}</p>
      <p class="week" aria-hidden="true">
        {WEEK.map((ago) => (
          <span key={ago} data-played={days.has(day - ago)}>
            {initialOf(ago)}
          </span>
        ))}
      </p>
    </section>
  );
}
