import type { VNode } from "preact";
import type { Rulebook, Side } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { rivalName } from "@/model/game/names";
import type { Rival } from "@/model/game/opponents";
import type { SavedGame } from "@/model/game/schema";
import { rulesName } from "@/widgets/rules/names";
import { type Chosen, FILTERS, type Filter, valuesOf } from "./filters";

interface Props {
  games: SavedGame[];
  /** Those of the games, by their text. */
  rulebooks: Map<string, Rulebook>;
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

/** A list to choose from for each thing in which the games differ. */
export function FilterBar({ games, rulebooks, chosen, onChange }: Props): VNode {
  const latest = rulebooks.get(chosen.rules || (games[0]?.rules ?? ""));
  const labels: Record<Filter, (value: string) => string> = {
    result: (result) => t("filter-result.is", { result }),
    opponent: (value) => (value === "friend" ? t("versus.friend") : rivalName(value as Rival)),
    side: (side) => (latest ? wordsOf(latest) : t)("online-against.unnamed", { side: side as Side }),
    rules: (text) => {
      const rules = rulebooks.get(text);
      return rules ? rulesName(rules) : text;
    },
  };
  const select = (filter: Filter): VNode | false => {
    const values = valuesOf(games, filter);
    return (
      (values.length > 1 || !!chosen[filter]) && (
        <select
          key={filter}
          class="field"
          aria-label={t(`filter-${filter}`)}
          data-chosen={!!chosen[filter]}
          value={chosen[filter] ?? ""}
          onChange={({ currentTarget }) => onChange({ ...chosen, [filter]: currentTarget.value })}
        >
          <option value="">{t(`filter-${filter}.any`)}</option>
          {values.map((value) => (
            <option key={value} value={value}>
              {labels[filter](value)}
            </option>
          ))}
        </select>
      )
    );
  };
  return <div class="filters">{(Object.keys(FILTERS) as Filter[]).map(select)}</div>;
}
