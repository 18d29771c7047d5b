import "./app.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hasServer } from "@/core/api/http";
import { loadModule } from "@/core/platform/modules";
import { route } from "@/core/router";
import { askToKeep } from "@/core/storage/persistence";
import { Notices } from "@/ui/Notices";
import { hasStage } from "@/ui/Stage";
import { useAsync } from "@/ui/useAsync";
import { Dialogs } from "./Dialogs";
import { Header, Tabs } from "./Navigation";
import { SCREENS } from "./screens";

function CurrentScreen(): VNode | null {
  const screen = SCREENS.find(({ name }) => name === route.value.screen) ?? SCREENS[0];
  const Screen = useAsync(() => !!screen && loadModule(screen.load), [screen])?.default;
  useEffect(() => askToKeep, [screen]);
  return Screen ? <Screen /> : null;
}

function FloatingNotices(): VNode | null {
  return hasStage.value ? null : <Notices />;
}

async function attend(ended: AbortSignal): Promise<void> {
  const attendant = new (await loadModule(() => import("@/features/online/Attendant"))).Attendant();
  ended.addEventListener("abort", () => attendant.end());
}

export function App(): VNode {
  useAsync((ended) => hasServer() && attend(ended), []);
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <CurrentScreen />
        <FloatingNotices />
      </main>

      <Tabs />
      <Dialogs />
    </>
  );
}
