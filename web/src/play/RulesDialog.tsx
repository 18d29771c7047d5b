import type { VNode } from "preact";
import type { Rulebook, Setting } from "../api";
import { t, type Words, wordsOf } from "../i18n";
import { Dialog } from "../ui/Dialog";

/** One line on what an option's value means. */
export function explainSetting({ name, value }: Setting, words: Words): string {
  return name === "pieces" ? words("explain-pieces", { count: value }) : words(`explain-${name}.is-${value}`);
}

/** The rules in force. */
export function RulesDialog({ rules, onClose }: { rules: Rulebook; onClose: () => void }): VNode {
  const words = wordsOf(rules.preset);
  return (
    <Dialog title={t(`preset-${rules.preset}`)} onClose={onClose}>
      <p>{words("rules-in-brief", { side: words("white") })}</p>
      <dl class="rulebook">
        {rules.options.map((setting) => (
          <div key={setting.name}>
            <dt>
              {words(`option-${setting.name}`)}{" "}
              {setting.changed && <span class="badge">{t("house-rule")}</span>}
            </dt>
            <dd>{explainSetting(setting, words)}</dd>
          </div>
        ))}
        <div>
          <dt>{words("option-repetition")}</dt>
          <dd>{words("explain-repetition")}</dd>
        </div>
      </dl>
      <p class="note">{t(`preset-${rules.preset}.about`)}</p>
    </Dialog>
  );
}
