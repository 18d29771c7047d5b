import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, callTables, type Rulebook } from "../api";
import { hasServer } from "../api/http";
import { loadModule } from "../api/modules";
import { outage } from "../api/retry";
import { shadeOf } from "../board/geometry";
import { Stone } from "../board/Picture";
import { t, wordsOf } from "../i18n";
import { go } from "../shell/router";
import { changeSettings, type HouseRules, settings } from "../store/settings";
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

/** Starts the chosen game and goes to it. */
async function begin(choices: GameChoices, signal: AbortSignal): Promise<void> {
  if (choices.vs === "online")
    return (await loadModule(() => import("../online/requests"))).startOnline(choices, signal);
  const side = choices.vs === "friend" ? "white" : choices.side;
  if (await startGame({ ...choices, side }, null, signal)) go("play");
}

export function NewGameDialog({ onClose }: { onClose: () => void }): VNode {
  const [chosen, setChosen] = useState(settings.peek().choices);
  const set = (change: Partial<GameChoices>): void => setChosen((before) => ({ ...before, ...change }));
  const [picked, pick] = useState<{ rules: Rulebook; houseRules: HouseRules }>();
  const [starting, setStarting] = useState<AbortController>();
  useEffect(() => () => starting?.abort(), [starting]);
  const initial = useAsync((signal) => call("rules", chosen.rules, signal), []);
  const { preset } = picked?.rules ?? initial ?? { preset: "twelve" };
  const text = picked?.rules.text ?? chosen.rules;
  const canBeFair = useAsync((signal) => call("fairStart", { rules: text, seed: 0 }, signal), [text]);
  const solved = useAsync((signal) => callTables("solved", text, signal), [text]);

  const levels: readonly Level[] = solved ? [...LEVELS, "perfect"] : LEVELS;
  const level = levels.includes(chosen.level) ? chosen.level : 8;
  const opponents: GameChoices["vs"][] = hasServer
    ? ["computer", "friend", "online"]
    : ["computer", "friend"];
  const vs = opponents.includes(chosen.vs) ? chosen.vs : "computer";
  const start = async (): Promise<void> => {
    if (starting) return;
    const [choices, closed] = [{ ...chosen, vs, level, rules: text }, new AbortController()];
    changeSettings({ choices, ...(picked && { houseRules: picked.houseRules }) });
    setStarting(closed);
    await begin(choices, closed.signal).catch(report);
    if (!closed.signal.aborted) onClose();
  };
  const colour = (side: GameChoices["side"]): VNode | string =>
    side === "random" ? (
      t("colour-random")
    ) : (
      <>
        <Stone shade={shadeOf(side, preset)} />
        {wordsOf(preset)(side)}
      </>
    );
  const actions = (
    <button type="button" class="button primary" aria-busy={!!starting} onClick={start}>
      {t(starting && outage.value ? "start-game.waiting" : "start-game")}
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
      {initial && (
        <RulesPicker
          initial={initial}
          remembered={settings.peek().houseRules}
          onChange={(rules, houseRules) => pick({ rules, houseRules })}
        />
      )}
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
