import type { VNode } from "preact";
import { hasServer } from "@/core/api/http";
import { GamesScreen } from "@/features/games/GamesScreen";
import { OnlineGames } from "@/features/online/OnlineGames";

/** The Games screen: this device's games, and the player's online ones. */
export default function AllGames(): VNode {
  return <GamesScreen Online={hasServer() ? OnlineGames : null} />;
}
