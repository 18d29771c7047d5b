import { signal } from "@preact/signals";
import messages from "#messages/puzzles.ftl?raw";
import { addMessages } from "../i18n";
import { loadThing, updateThing } from "../store/db";
import { latestGame } from "../store/games";
import { useAsync } from "../ui/useAsync";
import type { PuzzleRules } from "./collection";
import { NEWCOMER, type PuzzleProgress } from "./rating";

addMessages(messages);

const KEY = "puzzles";

/** The progress as last read or written. It lasts for the visit even if the browser stores nothing. */
export const progress = signal<PuzzleProgress>(NEWCOMER);

export async function changeProgress(change: (before: PuzzleProgress) => PuzzleProgress): Promise<void> {
  const before = progress.peek();
  progress.value =
    (await updateThing<PuzzleProgress>(KEY, (stored = before) => change(stored))) ?? change(before);
}

/** Reads the progress, and then gives the rules for puzzles: those chosen, or else those played last. */
export function usePuzzleRules(): PuzzleRules | undefined {
  const played = useAsync(async () => {
    progress.value = (await loadThing<PuzzleProgress>(KEY)) ?? progress.peek();
    return (await latestGame())?.rules.startsWith("morabaraba") ? "morabaraba" : "twelve";
  }, []);
  return played && (progress.value.rules ?? played);
}
