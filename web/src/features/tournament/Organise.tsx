import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type TournamentSettings } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { go } from "@/core/router";
import { command } from "@/model/player";
import { settings } from "@/model/settings";
import { BusyButton } from "@/ui/BusyButton";
import { Choice, Switch } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { TimePicker } from "@/widgets/clock/TimePicker";
import { Terms, useRules } from "@/widgets/club/Terms";
import { hasHouseRules } from "@/widgets/rules/names";
import { RulesPicker } from "@/widgets/rules/RulesPicker";

const ROUNDS = [3, 4, 5, 6, 7, 9];
/** The seconds for a first move. */
const PATIENCE = [60, 180, 600, 86_400] as const;

const USUAL: Omit<TournamentSettings, "rules"> = {
  name: "",
  system: "swiss",
  time: { minutes: 5, increment: 2 },
  rated: false,
  rounds: 5,
  starts: null,
  automatic: false,
  listed: true,
  patience: 180,
};

function OrganiseDialog({ onClose }: { onClose: () => void }): VNode {
  const initial = useAsync((signal) => call("rules", settings.peek().choices.rules ?? null, signal), []);
  const [chosen, setChosen] = useState<typeof USUAL & { rules?: string }>(USUAL);
  const set = (change: Partial<TournamentSettings>): void =>
    setChosen((before) => ({ ...before, ...change }));
  const rules = useRules(chosen.rules) ?? initial;
  const canRate = !!rules && !hasHouseRules(rules);
  const terms = { rules: chosen.rules ?? rules?.text, time: chosen.time, rated: chosen.rated && canRate };
  const create = async (): Promise<void> => {
    const name = chosen.name.trim() || t("tournament");
    const automatic = chosen.automatic && chosen.starts !== null;
    go("tournament", {
      id: (await command<{ id: string }>("tournaments", { ...chosen, ...terms, name, automatic })).id,
    });
  };
  const actions = (
    <BusyButton primary onClick={() => create().catch(report)}>
      {t("organise.create")}
    </BusyButton>
  );
  return (
    <Dialog title={t("organise.title")} onClose={onClose} actions={actions}>
      <label class="labelled">
        {t("organise.name")}
        <input
          class="field"
          maxLength={60}
          placeholder={t("tournament")}
          value={chosen.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
      </label>
      <Choice
        legend={t("system")}
        values={["swiss", "round-robin"] as const}
        value={chosen.system}
        label={(system) => t(`system.${system}`)}
        note={t(`system.${chosen.system}-about`)}
        onChange={(system) => set({ system })}
      />
      {chosen.system === "swiss" && (
        <Choice
          legend={t("organise.rounds")}
          values={ROUNDS}
          value={chosen.rounds}
          label={String}
          onChange={(rounds) => set({ rounds })}
        />
      )}
      <details>
        <summary>
          {t("options")} <span class="note">{terms.rules && <Terms {...terms} rules={terms.rules} />}</span>
        </summary>
        <div class="stack">
          {initial && <RulesPicker initial={initial} onChange={(rules) => set({ rules })} />}
          <TimePicker time={chosen.time} onChange={(time) => set({ time })} />
          {canRate && <Switch label={t("rated")} on={chosen.rated} onChange={(rated) => set({ rated })} />}
          <Choice
            legend={t("patience")}
            values={PATIENCE}
            value={PATIENCE.find((each) => each === chosen.patience) ?? 180}
            label={(seconds) => t(`patience.is-${seconds}`)}
            note={t("patience.about")}
            onChange={(patience) => set({ patience })}
          />
          <Switch
            label={t("organise.listed")}
            note={t("organise.listed-about")}
            on={chosen.listed}
            onChange={(listed) => set({ listed })}
          />
          <label class="labelled">
            {t("organise.starts")}
            <input
              class="field"
              type="datetime-local"
              min="2020-01-01T00:00"
              max="2099-12-31T23:59"
              onInput={({ currentTarget }) =>
                set({
                  starts: (currentTarget.checkValidity() && Date.parse(currentTarget.value) / 1000) || null,
                })
              }
            />
          </label>
          {chosen.starts !== null && (
            <Switch
              label={t("organise.automatic")}
              note={t("organise.automatic-about")}
              on={chosen.automatic}
              onChange={(automatic) => set({ automatic })}
            />
          )}
        </div>
      </details>
    </Dialog>
  );
}

/** The button that makes a tournament. */
export function Organise(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("organise")}
      </button>
      {isOpen && <OrganiseDialog onClose={() => setOpen(false)} />}
    </>
  );
}
