import type { ComponentType } from "preact";
import type { MessageId } from "@/core/i18n";
import PlayScreen from "@/features/play/PlayScreen";
import type { IconName } from "@/ui/Icon";

export interface Screen {
  /** Its name in the address. */
  name: string;
  /** How it is listed in the menu, if it is. */
  menu?: { icon: IconName; title: MessageId };
  load: () => Promise<{ default: ComponentType }>;
}

/** Play comes with the page. The others are fetched when first opened. Those that join features are put together here. */
export const SCREENS: Screen[] = [
  { name: "play", menu: { icon: "play", title: "screen-play" }, load: async () => ({ default: PlayScreen }) },
  {
    name: "learn",
    menu: { icon: "learn", title: "screen-learn" },
    load: () => import("@/features/learn/LearnScreen"),
  },
  { name: "lesson", load: () => import("@/features/learn/LessonScreen") },
  {
    name: "puzzles",
    menu: { icon: "puzzle", title: "screen-puzzles" },
    load: () => import("@/features/puzzles/PuzzlesScreen"),
  },
  { name: "puzzle", load: () => import("@/features/puzzles/PuzzleScreen") },
  { name: "games", menu: { icon: "games", title: "screen-games" }, load: () => import("./AllGames") },
  { name: "analysis", menu: { icon: "analysis", title: "screen-analysis" }, load: () => import("./Study") },
  { name: "editor", load: () => import("@/features/editor/EditorScreen") },
  { name: "online", load: () => import("@/features/online/OnlineScreen") },
  { name: "pairing", load: () => import("@/features/online/PairingScreen") },
  {
    name: "guide",
    menu: { icon: "guide", title: "screen-guide" },
    load: () => import("@/features/guide/GuideScreen"),
  },
];
