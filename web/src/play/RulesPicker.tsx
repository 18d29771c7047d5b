import type { VNode } from "preact";
import type { Preset, Rulebook } from "../api";
import { t, wordsOf } from "../i18n";
import { Choice } from "../ui/Choice";
import { explainSetting } from "./RulesDialog";

const PRESETS: Preset[] = ["twelve", "morabaraba", "nerenchi", "nine"];

/** The presets, and house rules one step further. */
export function RulesPicker({
  rules,
  onChange,
}: {
  rules: Rulebook;
  onChange: (text: string) => void;
}): VNode {
  const words = wordsOf(rules.preset);
  return (
    <div>
      <Choice
        wide
        legend={t("rules")}
        values={PRESETS}
        value={rules.preset}
        label={(preset) => t(`preset-${preset}`)}
        note={t(`preset-${rules.preset}.brief`)}
        onChange={onChange}
      />
      <details>
        <summary>
          {t("house-rules", { changed: rules.options.filter((option) => option.changed).length })}
        </summary>
        <div class="stack">
          {rules.options.map((setting) => (
            <Choice
              key={setting.name}
              legend={words(`option-${setting.name}`)}
              values={setting.values}
              value={setting.value}
              label={(value) =>
                setting.name === "pieces" ? value : words(`option-${setting.name}.is-${value}`)
              }
              note={explainSetting(setting, words)}
              onChange={(value) => onChange(`${rules.text},${setting.name}=${value}`)}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
