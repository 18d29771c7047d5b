import "./result.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameEnd, Outcome, Side, View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import type { Rival } from "@/model/game/opponents";
import { other, outcomeFor } from "@/model/side";
import type { ToolProps } from "@/ui/Tool";
import { Stone } from "@/widgets/board/Picture";
import { type Cast, describeEnd } from "@/widgets/board/wording";
import { Portrait } from "@/widgets/opponent/Portrait";
import { PictureDialog } from "@/widgets/share/PictureDialog";

const SPARKS = 14;

/** What an ending comes to for the person at this screen. Where there is no one such person, a win is somebody's. */
export function resultOf(end: GameEnd | null, you: Side | undefined): Outcome | undefined {
  return end ? outcomeFor(end, you ?? end.winner ?? "white") : undefined;
}

interface Props {
  end: GameEnd;
  view: View;
  cast: Cast;
  rival?: Rival;
}

/** What a result sheet has besides its words: a face, a flourish for a win, and what the game has earned. */
export function ResultFigure({
  end,
  view,
  cast,
  rival,
  children,
}: Props & { children?: ComponentChildren }): VNode {
  const sides: Side[] = end.winner ? [end.winner] : ["white", "black"];
  return (
    <>
      <span class="result-face">
        {rival ? (
          <Portrait of={rival} />
        ) : (
          sides.map((side) => <Stone key={side} rules={view.rules} side={side} />)
        )}
        {resultOf(end, cast.you) === "win" &&
          Array.from({ length: SPARKS }, (_, index) => (
            <i key={index} style={{ "--spark": index / SPARKS }} />
          ))}
      </span>
      {children}
    </>
  );
}

/** The button that shares a finished game as a picture, and the dialog that it opens. */
export function useResultPicture(game: Props): [ToolProps, VNode | null] {
  const [isOpen, setOpen] = useState(false);
  const tool: ToolProps = { icon: "share", label: t("share-game"), onClick: () => setOpen(true) };
  if (!isOpen) return [tool, null];
  const { end, view, cast, rival } = game;
  const [words, { you }] = [wordsOf(view.rules), cast];
  const name = you && (cast.names?.[other(you)] ?? words(other(you)));
  const headline = name
    ? t(`card-result.${outcomeFor(end, you)}`, { name })
    : describeEnd(end, words, cast).line;
  const names = you ? { ...cast.names, [you]: cast.names?.[you] ?? t("card-me") } : cast.names;
  const card = {
    view,
    headline,
    note: describeEnd(end, words, { names: cast.names }).note,
    names,
    rival,
    near: you,
  };
  return [tool, <PictureDialog key="picture" card={card} onClose={() => setOpen(false)} />];
}
