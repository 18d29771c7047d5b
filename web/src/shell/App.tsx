import "./shell.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadModule } from "../api/modules";
import { outage } from "../api/retry";
import { Materials } from "../board/Materials";
import { t } from "../i18n";
import { askToKeep } from "../store/persistence";
import { Tool } from "../ui/Tool";
import { dismiss, toasts } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { Header } from "./Header";
import { route } from "./router";
import { SCREENS } from "./screens";

function CurrentScreen(): VNode | null {
  const screen = SCREENS.find(({ name }) => name === route.value.screen) ?? SCREENS[0];
  const Screen = useAsync(async () => screen && loadModule(screen.load), [screen])?.default;
  useEffect(() => askToKeep, [screen]);
  return Screen ? <Screen /> : null;
}

function Toasts(): VNode {
  return (
    <div class="toasts" role="alert">
      {outage.value && (
        <p class="toast outage">{t(`outage.${outage.value.why}`, { status: outage.value.status })}</p>
      )}
      {toasts.value.map((text) => (
        <div key={text} class="toast">
          <p>{text}</p>
          <Tool bare icon="close" label={t("dismiss")} onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Materials />
      <Header />
      <main>
        <CurrentScreen />
        <Toasts />
      </main>
    </>
  );
}
