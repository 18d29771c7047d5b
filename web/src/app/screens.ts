import type { ComponentType } from "preact";
import type { MessageId } from "@/core/i18n";
import PlayScreen from "@/features/play/PlayScreen";
import type { IconName } from "@/ui/Icon";
import Home from "./Home";

export interface Screen {
  /** Its name in the address. */
  name: string;
  /** How it is listed in the menu, if it is, and whether it also has one of a phone's tabs. */
  menu?: { icon: IconName; title: MessageId; isTab?: boolean; needsServer?: boolean };
  load: () => Promise<{ default: ComponentType }>;
}

/** Play and Home come with the page. The others are fetched when first opened. Those that join features are put together here. */
export const SCREENS: Screen[] = [
  { name: "play", load: async () => ({ default: PlayScreen }) },
  {
    name: "home",
    menu: { icon: "home", title: "screen-home", isTab: true },
    load: async () => ({ default: Home }),
  },
  {
    name: "ladder",
    menu: { icon: "star", title: "screen-ladder", isTab: true },
    load: () => import("@/features/ladder/LadderScreen"),
  },
  {
    name: "puzzles",
    menu: { icon: "puzzle", title: "screen-puzzles", isTab: true },
    load: () => import("@/features/puzzles/PuzzlesScreen"),
  },
  { name: "puzzle", load: () => import("@/features/puzzles/PuzzleScreen") },
  { name: "run", load: () => import("@/features/puzzles/RunScreen") },
  { name: "practice", load: () => import("@/features/practice/PracticeScreen") },
  {
    name: "learn",
    menu: { icon: "learn", title: "screen-learn", isTab: true },
    load: () => import("@/features/learn/LearnScreen"),
  },
  { name: "lesson", load: () => import("@/features/learn/LessonScreen") },
  {
    name: "openings",
    menu: { icon: "openings", title: "screen-openings" },
    load: () => import("@/features/openings/OpeningsScreen"),
  },
  { name: "opening", load: () => import("@/features/openings/LineScreen") },
  { name: "explorer", load: () => import("@/features/openings/ExplorerScreen") },
  {
    name: "lobby",
    menu: { icon: "online", title: "screen-lobby", needsServer: true },
    load: () => import("./Lobby"),
  },
  { name: "games", menu: { icon: "games", title: "screen-games" }, load: () => import("./AllGames") },
  { name: "analysis", menu: { icon: "analysis", title: "screen-analysis" }, load: () => import("./Study") },
  { name: "editor", load: () => import("@/features/editor/EditorScreen") },
  { name: "online", load: () => import("@/features/online/OnlineScreen") },
  { name: "pairing", load: () => import("@/features/online/PairingScreen") },
  { name: "player", load: () => import("@/features/players/PlayerScreen") },
  { name: "players", load: () => import("@/features/players/HostScreen") },
  { name: "host", load: () => import("@/features/lobby/HostClubScreen") },
  { name: "leaderboard", load: () => import("@/features/players/LeaderboardScreen") },
  { name: "link", load: () => import("@/features/players/LinkScreen") },
  { name: "tournament", load: () => import("@/features/tournament/TournamentScreen") },
  { name: "projector", load: () => import("@/features/tournament/ProjectorScreen") },
  {
    name: "guide",
    menu: { icon: "guide", title: "screen-guide" },
    load: () => import("@/features/guide/GuideScreen"),
  },
];
