import type { VNode } from "preact";
import { LobbyScreen } from "@/features/lobby/LobbyScreen";
import { Organise } from "@/features/tournament/Organise";

/** The lobby, with the way to organise a tournament. */
export default function Lobby(): VNode {
  return (
    <LobbyScreen>
      <Organise />
    </LobbyScreen>
  );
}
