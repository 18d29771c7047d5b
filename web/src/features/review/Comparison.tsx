import type { VNode } from "preact";
import type { View } from "@/core/api";
import { Hint } from "@/widgets/board/marks";
import type { Story } from "./useStory";

/** Where a noted move is about to be made: the move that was played, and any that was better. */
export function Comparison({ story: { here, replay }, view }: { story: Story; view: View }): VNode | null {
  if (!here || replay.view.value || view.action === "capture") return null;
  const [better] = here.told.better;
  return (
    <>
      {better && (
        <g class="was-played">
          <Hint move={here.played} view={view} />
        </g>
      )}
      <g class="was-better">
        <Hint move={better ?? here.played} view={view} />
      </g>
    </>
  );
}
