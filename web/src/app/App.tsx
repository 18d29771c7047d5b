import "./app.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadModule } from "@/core/platform/modules";
import { route } from "@/core/router";
import { askToKeep } from "@/core/storage/persistence";
import { useAsync } from "@/ui/useAsync";
import { Materials } from "@/widgets/board/Materials";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { SCREENS } from "./screens";

function CurrentScreen(): VNode | null {
  const screen = SCREENS.find(({ name }) => name === route.value.screen) ?? SCREENS[0];
  const Screen = useAsync(() => !!screen && loadModule(screen.load), [screen])?.default;
  useEffect(() => askToKeep, [screen]);
  return Screen ? <Screen /> : null;
}

export function App(): VNode {
  return (
    <>
      <Materials />
      <Header />
      <main>
        <CurrentScreen />
        <Notices />
      </main>
    </>
  );
}
