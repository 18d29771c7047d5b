import type { ComponentType } from "preact";
import PlayScreen from "../play/PlayScreen";
import type { IconName } from "../ui/Icon";

export interface Screen {
  /** Its name in the address. Its title is the message `screen-<name>`. */
  name: string;
  /** Screens with an icon are in the menu. */
  icon?: IconName;
  load: () => Promise<{ default: ComponentType }>;
}

/** Play comes with the page. The others are fetched when first opened. */
export const SCREENS: Screen[] = [
  { name: "play", icon: "play", load: async () => ({ default: PlayScreen }) },
  { name: "learn", icon: "learn", load: () => import("../learn/LearnScreen") },
  { name: "lesson", load: () => import("../learn/LessonScreen") },
  { name: "puzzles", icon: "puzzle", load: () => import("../puzzles/PuzzlesScreen") },
  { name: "puzzle", load: () => import("../puzzles/PuzzleScreen") },
  { name: "games", icon: "games", load: () => import("../games/GamesScreen") },
  { name: "analysis", icon: "analysis", load: () => import("../study/AnalysisScreen") },
  { name: "editor", load: () => import("../study/EditorScreen") },
  { name: "online", load: () => import("../online/OnlineScreen") },
  { name: "pairing", load: () => import("../online/PairingScreen") },
  { name: "guide", icon: "guide", load: () => import("../guide/GuideScreen") },
];
