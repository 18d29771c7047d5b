import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api";
import { hasServer } from "../api/http";
import { shadeOf } from "../board/geometry";
import { Stone } from "../board/Picture";
import { t, wordsOf } from "../i18n";
import { go } from "../shell/router";
import { changeSettings, settings } from "../store/settings";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { NameField } from "./NameField";
import { levelName } from "./names";
import { RulesPicker } from "./RulesPicker";
import { type GameChoices, LEVELS, type Level } from "./savedGame";
import { startGame } from "./start";
import { TimePicker } from "./TimePicker";

export function NewGameDialog({ onClose }: { onClose: () => void }): VNode | null {
  const [chosen, setChosen] = useState(settings.peek().choices);
  const set = (change: Partial<GameChoices>): void => setChosen((before) => ({ ...before, ...change }));
  const rules = useAsync(() => call("rules", chosen.rules), [chosen.rules]);
  const canBeFair = useAsync(() => call("fairStart", { rules: chosen.rules, seed: 0 }), [chosen.rules]);
  const solved = useAsync(
    async () => hasServer && call("solved", chosen.rules).catch(() => false),
    [chosen.rules],
  );
  if (!rules) return null;

  const levels: readonly Level[] = solved ? [...LEVELS, "perfect"] : LEVELS;
  const level = levels.includes(chosen.level) ? chosen.level : 8;
  const opponents: GameChoices["vs"][] = hasServer
    ? ["computer", "friend", "online"]
    : ["computer", "friend"];
  const vs = opponents.includes(chosen.vs) ? chosen.vs : "computer";
  const start = async (): Promise<void> => {
    const choices = { ...chosen, vs, level, rules: (await call("rules", chosen.rules)).text };
    changeSettings({ choices });
    onClose();
    if (vs === "online") return (await import("../online/requests")).startOnline(choices);
    const side = choices.vs === "friend" ? "white" : choices.side;
    if (await startGame({ ...choices, side })) go("play");
  };
  const colour = (side: GameChoices["side"]): VNode | string =>
    side === "random" ? (
      t("colour-random")
    ) : (
      <>
        <Stone shade={shadeOf(side, rules.preset)} />
        {wordsOf(rules.preset)(side)}
      </>
    );
  const actions = (
    <button type="button" class="button primary" onClick={() => start().catch(report)}>
      {t("start-game")}
    </button>
  );
  return (
    <Dialog title={t("new-game")} onClose={onClose} actions={actions}>
      <Choice
        legend={t("opponent")}
        values={opponents}
        value={vs}
        label={(vs) => t(`opponent.${vs}`)}
        onChange={(vs) => set({ vs })}
      />
      {vs === "computer" && (
        <Choice
          legend={t("level")}
          values={levels}
          value={level}
          label={(each) => (each === "perfect" ? levelName(each) : each)}
          note={`${t(`level-${level}`)}: ${t(`level-${level}.about`)}`}
          onChange={(each) => set({ level: each })}
        />
      )}
      {vs === "online" && (
        <Choice
          legend={t("online-way")}
          values={[false, true]}
          value={!!chosen.pairing}
          label={(pairing) => t(pairing ? "online-way.pair" : "online-way.invite")}
          note={t(chosen.pairing ? "online-way.pair-about" : "online-way.invite-about")}
          onChange={(pairing) => set({ pairing })}
        />
      )}
      {(vs === "computer" || (vs === "online" && !chosen.pairing)) && (
        <Choice
          legend={t("colour")}
          values={["white", "random", "black"] as const}
          value={chosen.side}
          label={colour}
          onChange={(side) => set({ side })}
        />
      )}
      <RulesPicker rules={rules} onChange={(text) => set({ rules: text })} />
      <TimePicker time={chosen.time} onChange={(time) => set({ time })} />
      {vs === "online" && <NameField />}
      {vs !== "online" && canBeFair && (
        <Switch
          label={t("fair-start")}
          note={t("fair-start.about")}
          on={chosen.fairStart}
          onChange={(fairStart) => set({ fairStart })}
        />
      )}
    </Dialog>
  );
}
