import "./looks.css";
import { computed } from "@preact/signals";
import type { Rulebook, Tradition } from "@/core/api";
import { type BOARDS, type PIECE_SETS, settings } from "@/model/settings";

export interface Look {
  board: (typeof BOARDS)[number];
  pieces: (typeof PIECE_SETS)[number];
}

export const TRADITIONAL: Record<Tradition, Look> = {
  morris: { board: "wood", pieces: "turned" },
  morabaraba: { board: "stone", pieces: "caps" },
};

const [board, pieces] = [computed(() => settings.value.board), computed(() => settings.value.pieces)];

/** The board and pieces that the player has chosen, or else the game's own. */
export function lookOf({ game }: Pick<Rulebook, "game">): Look {
  return { board: board.value ?? TRADITIONAL[game].board, pieces: pieces.value ?? TRADITIONAL[game].pieces };
}
