import "./lobby.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DoorState } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo } from "@/core/router";
import { door, workDoor } from "@/model/door";
import { lobby, lobbyFollowers } from "@/model/turns";
import { BusyButton } from "@/ui/BusyButton";
import { Confirm } from "@/ui/Dialog";
import { QrCode } from "@/ui/QrCode";
import { useAsync } from "@/ui/useAsync";
import { useCounted } from "@/ui/useCounted";
import { Page } from "@/widgets/club/Page";

/** A hotspot may be switched on while this is shown. */
const LOOK_EVERY_MS = 3000;

function Address({ addresses: [first, ...others] }: DoorState): VNode {
  useCounted(lobbyFollowers);
  if (!first) return <p class="trouble">{t("door.no-network")}</p>;
  return (
    <section class="club-address">
      <QrCode text={first + linkTo("lobby")} />
      <strong class="notation">{first}</strong>
      <p>{t("door.join")}</p>
      {lobby.value && <p class="note">{t("lobby-people", { count: lobby.value.people })}</p>}
      {others.length > 0 && <p class="note">{t("door.others", { addresses: others.join(" ") })}</p>}
    </section>
  );
}

/** Where the host opens the server to the local network, and shows others the way in. */
export default function HostClubScreen(): VNode {
  const [step, setStep] = useState<"closing" | "quitting" | "ended">();
  const hasAsked = useAsync(() => Promise.allSettled([workDoor()]), []);
  useEffect(() => {
    const timer = setInterval(() => door.peek() && workDoor().catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  // The program may end before it has answered.
  const quit = (): Promise<void> => Promise.allSettled([workDoor("quit")]).then(() => setStep("ended"));
  const state = door.value;
  if (step === "ended" || !state)
    return (
      <Page title={t("door")}>
        {hasAsked && <p>{t(step ? "door-quit.done" : "online-refused.not-host")}</p>}
      </Page>
    );
  return (
    <Page title={t("door")}>
      {state.open ? <Address {...state} /> : <p>{t("door.explained")}</p>}
      <div class="buttons">
        {!state.open && (
          <BusyButton primary onClick={() => workDoor("open").catch(report)}>
            {t("door.open")}
          </BusyButton>
        )}
        {state.open && !state.fixed && (
          <button type="button" class="button" onClick={() => setStep("closing")}>
            {t("door-close")}
          </button>
        )}
        {state.canQuit && (
          <button type="button" class="button" onClick={() => setStep("quitting")}>
            {t("door-quit")}
          </button>
        )}
      </div>
      {state.addresses.length > 0 && <p class="note">{t("door.firewall")}</p>}
      {step === "closing" && (
        <Confirm
          title={t("door-close.ask")}
          text={t("door-close.about")}
          yes={t("door-close.yes")}
          no={t("online-cancel")}
          onYes={() => workDoor("close").catch(report)}
          onClose={() => setStep(undefined)}
        />
      )}
      {step === "quitting" && (
        <Confirm
          title={t("door-quit.ask")}
          text={t("door-quit.about")}
          yes={t("door-quit")}
          no={t("online-cancel")}
          onYes={quit}
          onClose={() => setStep(undefined)}
        />
      )}
    </Page>
  );
}
