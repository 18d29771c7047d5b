import { signal } from "@preact/signals";
import messages from "#messages/puzzles.ftl?raw";
import { addMessages } from "../i18n";
import { loadThing, updateThing } from "../store/db";
import { allResults } from "../study/join";
import { useAsync } from "../ui/useAsync";
import { NEWCOMER, type PuzzleProgress } from "./rating";

addMessages(messages);

const KEY = "puzzles";

/** The progress as last read or written. It lasts for the visit even if the browser stores nothing. */
export const progress = signal<PuzzleProgress>(NEWCOMER);

export async function changeProgress(change: (before: PuzzleProgress) => PuzzleProgress): Promise<void> {
  const before = progress.peek();
  const saving = updateThing<PuzzleProgress>(KEY, (stored = before) => change(allResults(before, stored)));
  progress.value = (await saving) ?? change(before);
}

/** Reads the progress, and says when that is done. */
export function useProgress(): boolean {
  const read = async (): Promise<boolean> => {
    progress.value = allResults(progress.peek(), (await loadThing<PuzzleProgress>(KEY)) ?? NEWCOMER);
    return true;
  };
  return useAsync(read, []) ?? false;
}
