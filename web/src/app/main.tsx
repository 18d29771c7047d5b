import "@/ui/theme.css";
import "@/ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { switchLanguage } from "@/core/i18n/languages";
import { holdInstallOffer } from "@/core/platform/install";
import { receiveRecords } from "@/core/platform/received";
import { isOfflineApp } from "@/core/platform/serviceWorker";
import { resumeSoundOnTouch } from "@/core/platform/sound";
import { startWaitingVersion, update, watchForUpdates } from "@/core/platform/updates";
import { followAddress } from "@/core/router";
import { askToKeepOnLeaving } from "@/core/storage/persistence";
import { chosenGame } from "@/model/game/start";
import { loadSettings, settings } from "@/model/settings";
import { ignoreDoubleTaps } from "@/ui/doubleTaps";
import { keepFocus } from "@/ui/focus";
import { App } from "./App";

function applyTheme(): void {
  const { theme, motion } = settings.value;
  Object.assign(document.documentElement.dataset, { theme, motion: motion ? "on" : "off" });
}

/** A new game has been saved by now and has no move to lose, so a new version can take over unasked. */
function updateBetweenGames(): void {
  if (chosenGame.value?.isNew) update.peek()?.();
}

async function start(root: HTMLElement): Promise<void> {
  loadSettings();
  followAddress();
  ignoreDoubleTaps();
  keepFocus();
  resumeSoundOnTouch();
  holdInstallOffer();
  askToKeepOnLeaving();
  await startWaitingVersion();
  receiveRecords();
  watchForUpdates(isOfflineApp());
  effect(applyTheme);
  effect(updateBetweenGames);
  const { language } = settings.peek();
  await switchLanguage(language ? [language] : navigator.languages);
  root.replaceChildren();
  render(<App />, root);
}

// A browser that is too old has had this element taken away.
const root = document.getElementById("app");
if (root) void start(root);
