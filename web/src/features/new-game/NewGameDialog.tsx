import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, callTablebase, type Rulebook } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { outage } from "@/core/api/retry";
import { t, wordsOf } from "@/core/i18n";
import { report } from "@/core/notices";
import { go } from "@/core/router";
import type { NewGameRequest } from "@/model/dialogs";
import { FAIR_STARTS, type GameChoices, sideOf } from "@/model/game/choices";
import { rivalName } from "@/model/game/names";
import { OPPONENTS, RIVALS } from "@/model/game/opponents";
import { choose, startGame } from "@/model/game/start";
import { openOnlineGame } from "@/model/seats";
import { changeSettings, type HouseRules, settings } from "@/model/settings";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { Stone } from "@/widgets/board/Picture";
import { timeName } from "@/widgets/clock/names";
import { Portrait } from "@/widgets/opponent/Portrait";
import { NameField } from "@/widgets/player/NameField";
import { rulesName } from "@/widgets/rules/names";
import { RulesPicker } from "@/widgets/rules/RulesPicker";
import { SolveOffer } from "./SolveOffer";
import { TimePicker } from "./TimePicker";

/** Starts the chosen game and goes to it. */
async function begin(choices: GameChoices, start: string | null, signal: AbortSignal): Promise<void> {
  const { vs, rules, time, pairing } = choices;
  if (vs !== "online")
    await startGame({ ...choices, side: vs === "friend" ? "white" : choices.side }, start, signal);
  else if (!pairing)
    go("online", { id: await openOnlineGame({ rules, time, first: sideOf(choices) }, signal) });
  else go("pairing", { ...(rules && { rules }), ...(time && { time: `${time.minutes}+${time.increment}` }) });
}

function colourName(side: GameChoices["side"], rules: Rulebook | undefined): string {
  return side === "random" ? t("colour-random") : (rules ? wordsOf(rules) : t)(side);
}

/** Asks whom to play. All else is as it was last time, and folded away. */
export function NewGameDialog({
  choices,
  from,
  unfolded,
  onClose,
}: NewGameRequest & { onClose: () => void }): VNode {
  const given = from && ({ vs: "computer", rules: from.rules, side: from.side, time: null } as const);
  const [chosen, setChosen] = useState<GameChoices>({ ...settings.peek().choices, ...choices, ...given });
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
  const [solves, setSolves] = useState(0);
  const solved = useAsync((signal) => !!text && callTablebase("solved", text, signal), [text, solves]);
  const addPerfect = (): void => {
    setSolves(solves + 1);
    set({ opponent: "perfect" });
  };

  const rivals = solved ? RIVALS : OPPONENTS;
  const opponent = chosen.opponent === "perfect" && !solved ? "lion" : chosen.opponent;
  const kinds: GameChoices["vs"][] = hasServer() ? ["computer", "friend", "online"] : ["computer", "friend"];
  const vs = kinds.includes(chosen.vs) ? chosen.vs : "computer";
  const hasColour = vs === "computer" || (vs === "online" && !chosen.pairing);
  const offersFairStart = vs !== "online" && !from && !!rules?.hasFairStart;
  const start = async (): Promise<void> => {
    if (starting) return;
    const [choices, closed] = [{ ...chosen, vs, opponent, rules: text }, new AbortController()];
    if (from) choose({ opponent });
    else changeSettings({ choices, ...(picked && { houseRules: picked.houseRules }) });
    setStarting(closed);
    await begin(choices, from?.position ?? null, closed.signal).catch(report);
    if (!closed.signal.aborted) onClose();
  };
  const terms = [
    rules && rulesName(rules),
    hasColour && colourName(chosen.side, rules),
    timeName(chosen.time),
    offersFairStart && chosen.fairStart === "always" && t("fair-start"),
  ];
  const actions = (
    <button type="button" class="button primary" aria-busy={!!starting} onClick={start}>
      {t(starting && outage.value ? "start-game.waiting" : "start-game")}
    </button>
  );
  return (
    <Dialog title={t(from ? "play-from.title" : "new-game")} onClose={onClose} actions={actions}>
      {!from && (
        <Choice
          legend={t("versus")}
          values={kinds}
          value={vs}
          label={(vs) => t(`versus.${vs}`)}
          onChange={(vs) => set({ vs })}
        />
      )}
      {vs === "computer" && (
        <Choice
          layout="pictures"
          legend={t("opponent")}
          values={rivals}
          value={opponent}
          label={(each) => (
            <>
              <Portrait of={each} />
              {rivalName(each)}
            </>
          )}
          note={t(solves > 0 && opponent === "perfect" ? "solve.done" : `opponent-${opponent}.about`)}
          onChange={(each) => set({ opponent: each })}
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
      {vs === "online" && <NameField />}
      <details open={unfolded}>
        <summary>
          {t("options")} <span class="note">{terms.filter(Boolean).join(" · ")}</span>
        </summary>
        <div class="stack">
          {initial && !from && (
            <RulesPicker
              initial={initial}
              remembered={settings.peek().houseRules}
              onChange={(rules, houseRules) => pick({ rules, houseRules })}
            />
          )}
          {hasColour && (
            <Choice
              legend={t("colour")}
              values={["white", "random", "black"] as const}
              value={chosen.side}
              label={(side) => (
                <>
                  {rules && side !== "random" && <Stone rules={rules} side={side} />}
                  {colourName(side, rules)}
                </>
              )}
              onChange={(side) => set({ side })}
            />
          )}
          <TimePicker time={chosen.time} onChange={(time) => set({ time })} />
          {offersFairStart && (
            <Choice
              legend={t("fair-start")}
              values={FAIR_STARTS}
              value={chosen.fairStart}
              label={(each) => t(`fair-start.${each}`)}
              note={t(`fair-start.${chosen.fairStart}-about`)}
              onChange={(fairStart) => set({ fairStart })}
            />
          )}
        </div>
      </details>
      {vs === "computer" && rules && solved === false && <SolveOffer rules={rules} onSolved={addPerfect} />}
    </Dialog>
  );
}
