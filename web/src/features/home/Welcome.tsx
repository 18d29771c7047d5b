import type { VNode } from "preact";
import { call, type Rulebook } from "@/core/api";
import { hasServer, isThisDevice } from "@/core/api/http";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { FIRST_GAME } from "@/model/game/choices";
import { challenge, choose } from "@/model/game/start";
import { BusyButton } from "@/ui/BusyButton";
import { useAsync } from "@/ui/useAsync";
import { Sample } from "@/widgets/board/Sample";

/** So many of the core's presets are offered with a picture. */
const FEATURED = 2;

/** The one question of a first visit. */
export function Welcome(): VNode | null {
  const presets = useAsync((signal) => call("presets", null, signal), []);
  if (!presets) return null;
  const begin = ({ text }: Rulebook): Promise<boolean> => {
    choose({ rules: text });
    return challenge(FIRST_GAME.opponent);
  };
  return (
    <div class="sheet welcome">
      <h1>{t("welcome")}</h1>
      {presets.slice(0, FEATURED).map((rules) => (
        <BusyButton key={rules.preset} look="card welcome-game" onClick={() => begin(rules)}>
          <Sample rules={rules} />
          <span>
            <strong>{t(`preset-${rules.preset}`)}</strong>{" "}
            <span class="note">{t(`welcome.${rules.game}`)}</span>
          </span>
        </BusyButton>
      ))}
      <div class="buttons">
        {presets.slice(FEATURED).map((rules) => (
          <BusyButton key={rules.preset} look="button quiet" onClick={() => begin(rules)}>
            {t(`preset-${rules.preset}`)}
          </BusyButton>
        ))}
        {hasServer() && (
          <a class="button quiet" href={linkTo("lobby")}>
            {t("screen-lobby")}
          </a>
        )}
        {hasServer() && isThisDevice() && (
          <a class="button quiet" href={linkTo("host")}>
            {t("door")}
          </a>
        )}
      </div>
      <p class="note">{t("welcome.later")}</p>
    </div>
  );
}
