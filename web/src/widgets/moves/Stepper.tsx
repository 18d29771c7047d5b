import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { isFreeKey } from "@/ui/keys";
import { Tool } from "@/ui/Tool";
import { useListener } from "@/ui/useListener";

interface Props {
  ply: number;
  plies: number;
  onStep: (ply: number) => void;
}

/** Buttons that step through a game. The arrow keys, Home and End do the same. */
export function Stepper({ ply, plies, onStep }: Props): VNode {
  useListener("keydown", (event) => {
    const to = { Home: 0, ArrowLeft: ply - 1, ArrowRight: ply + 1, End: plies }[event.key];
    if (to === undefined || to < 0 || to > plies || !isFreeKey(event)) return;
    event.preventDefault();
    onStep(to);
  });
  return (
    <div class="stepper notation">
      <Tool bare icon="first" label={t("step-first")} disabled={ply === 0} onClick={() => onStep(0)} />
      <Tool
        bare
        repeats
        icon="back"
        label={t("step-back")}
        disabled={ply === 0}
        onClick={() => onStep(ply - 1)}
      />
      <Tool
        bare
        repeats
        icon="forward"
        label={t("step-forward")}
        disabled={ply === plies}
        onClick={() => onStep(ply + 1)}
      />
      <Tool bare icon="last" label={t("step-last")} disabled={ply === plies} onClick={() => onStep(plies)} />
    </div>
  );
}
