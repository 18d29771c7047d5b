import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, callTablebase } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { outage } from "@/core/api/retry";
import { t, wordsOf } from "@/core/i18n";
import { report } from "@/core/notices";
import { go } from "@/core/router";
import { type GameChoices, LEVELS, type Level, sideOf } from "@/model/game/choices";
import { levelName } from "@/model/game/names";
import { startGame } from "@/model/game/start";
import { openOnlineGame } from "@/model/seats";
import { changeSettings, type HouseRules, settings } from "@/model/settings";
import { Choice, Switch } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { Stone } from "@/widgets/board/Picture";
import { NameField } from "@/widgets/player/NameField";
import { RulesPicker } from "@/widgets/rules/RulesPicker";
import { TimePicker } from "./TimePicker";

/** Starts the chosen game and goes to it. */
async function begin(choices: GameChoices, signal: AbortSignal): Promise<void> {
  const { vs, rules, time, pairing } = choices;
  if (vs !== "online")
    await startGame({ ...choices, side: vs === "friend" ? "white" : choices.side }, null, signal);
  else if (!pairing)
    go("online", { id: await openOnlineGame({ rules, time, first: sideOf(choices) }, signal) });
  else go("pairing", { ...(rules && { rules }), ...(time && { time: `${time.minutes}+${time.increment}` }) });
}

export function NewGameDialog({ onClose }: { onClose: () => void }): VNode {
  const [chosen, setChosen] = useState(settings.peek().choices);
  const set = (change: Partial<GameChoices>): void => setChosen((before) => ({ ...before, ...change }));
  const [picked, pick] = useState<{ rules: string; houseRules: HouseRules }>();
  const [starting, setStarting] = useState<AbortController>();
  useEffect(() => () => starting?.abort(), [starting]);
  const initial = useAsync(
    (signal) => call("rules", chosen.rules ?? null, signal).catch(() => call("rules", null, signal)),
    [],
  );
  const text = picked?.rules ?? initial?.text ?? chosen.rules;
  const rules = useAsync((signal) => !!picked && call("rules", picked.rules, signal), [picked]) ?? initial;
  const solved = useAsync((signal) => !!text && callTablebase("solved", text, signal), [text]);

  const levels: readonly Level[] = solved ? [...LEVELS, "perfect"] : LEVELS;
  const level = levels.includes(chosen.level) ? chosen.level : 8;
  const opponents: GameChoices["vs"][] = hasServer()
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
        {rules && <Stone shade={rules.shades[side]} />}
        {(rules ? wordsOf(rules) : t)(side)}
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
          note={t(`level-${level}.about`)}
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
      {vs !== "online" && rules?.hasFairStart && (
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
