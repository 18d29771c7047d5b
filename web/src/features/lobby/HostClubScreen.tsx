import "./lobby.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DoorState } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo } from "@/core/router";
import { door, workDoor } from "@/model/door";
import { BusyButton } from "@/ui/BusyButton";
import { Confirm } from "@/ui/Dialog";
import { QrCode } from "@/ui/QrCode";
import { Page } from "@/widgets/club/Page";

/** A hotspot may be switched on while this is shown. */
const LOOK_EVERY_MS = 3000;

function Open({ addresses: [first, ...others], fixed }: DoorState): VNode {
  return (
    <>
      {first ? (
        <section class="club-address">
          <QrCode text={first + linkTo("lobby")} />
          <strong class="notation">{first}</strong>
          <p>{t("door.join")}</p>
          {others.length > 0 && <p class="note">{t("door.others", { addresses: others.join(" ") })}</p>}
        </section>
      ) : (
        <p class="trouble">{t("door.no-network")}</p>
      )}
      <p class="note">{t("door.firewall")}</p>
      {!fixed && <BusyButton onClick={() => workDoor("close").catch(report)}>{t("door.close")}</BusyButton>}
    </>
  );
}

/** Where the host opens the server to the local network, and shows others the way in. */
export default function HostClubScreen(): VNode {
  const [ending, setEnding] = useState<"asking" | "ended">();
  useEffect(() => {
    const timer = setInterval(() => door.peek() && workDoor().catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  // The program may end before it has answered.
  const quit = (): Promise<void> => Promise.allSettled([workDoor("quit")]).then(() => setEnding("ended"));
  const state = door.value;
  if (ending === "ended" || !state)
    return <Page title={t("door")}>{<p>{t(ending ? "door-quit.done" : "online-refused.not-host")}</p>}</Page>;
  return (
    <Page title={t("door")}>
      {state.open ? (
        <Open {...state} />
      ) : (
        <>
          <p>{t("door.explained")}</p>
          <BusyButton primary onClick={() => workDoor("open").catch(report)}>
            {t("door.open")}
          </BusyButton>
        </>
      )}
      {state.canQuit && (
        <button type="button" class="button" onClick={() => setEnding("asking")}>
          {t("door-quit")}
        </button>
      )}
      {ending === "asking" && (
        <Confirm
          title={t("door-quit.ask")}
          text={t("door-quit.about")}
          yes={t("door-quit")}
          no={t("online-cancel")}
          onYes={quit}
          onClose={() => setEnding(undefined)}
        />
      )}
    </Page>
  );
}
