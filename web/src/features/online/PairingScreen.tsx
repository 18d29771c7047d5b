import type { VNode } from "preact";
import { call } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { throwIfAborted } from "@/core/platform/abort";
import { route } from "@/core/router";
import { FIRST_GAME } from "@/model/game/choices";
import { startGame } from "@/model/game/start";
import { settings } from "@/model/settings";
import { BusyButton } from "@/ui/BusyButton";
import { useAsync } from "@/ui/useAsync";
import { Terms } from "@/widgets/club/Terms";
import { NotifySwitch } from "@/widgets/player/NotifySwitch";
import { Notice } from "./Notice";
import { seek, seeking, stopSeeking, type Wish } from "./seeking";

/** Seeks the game that the address names. */
async function begin(query: URLSearchParams, left: AbortSignal): Promise<Wish> {
  const [minutes, increment = 0] = query.get("time")?.split("+").map(Number) ?? [];
  const { text } = await call("rules", query.get("rules"), left);
  throwIfAborted(left);
  const time = minutes ? { minutes, increment } : null;
  const wish = { rules: text, time, rated: query.has("rated"), challenge: query.get("challenge") };
  await seek(wish);
  return wish;
}

function Seeking({ query }: { query: URLSearchParams }): VNode {
  const wish = useAsync((left) => begin(query, left), [query]);
  if (seeking.value === "replaced") return <Notice id="online-replaced" />;
  const practise = (): Promise<boolean> =>
    startGame({ ...FIRST_GAME, opponent: settings.peek().choices.opponent, rules: wish?.rules });
  return (
    <Notice
      id={seeking.value === "cut-off" ? "online-cut-off" : "online-seeking"}
      waiting
      onLeave={stopSeeking}
    >
      <p>{wish && <Terms {...wish} />}</p>
      {wish && (
        <BusyButton primary onClick={practise}>
          {t("online-seeking.practise")}
        </BusyButton>
      )}
      <NotifySwitch />
    </Notice>
  );
}

export default function PairingScreen(): VNode | null {
  const { screen, query } = route.value;
  if (screen !== "pairing") return null;
  return hasServer() ? <Seeking query={query} /> : <Notice id="online-no-server" />;
}
