import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "@/core/i18n";
import { isSecondCopy } from "@/model/shapes";
import type { SavedStudy } from "@/model/study/schema";
import { gameAlong, lineThrough } from "@/model/study/tree";
import { GameList } from "@/widgets/games/GameList";
import { GameRow } from "@/widgets/games/GameRow";
import { distinctTitles } from "./names";

interface Props {
  /** The last changed first. */
  studies: SavedStudy[];
  onOpen: (study: SavedStudy) => void;
  onDelete: (study: SavedStudy) => void;
}

/** Saved analyses, each with its last position and a name of its own. */
export function StudyList({ studies, onOpen, onDelete }: Props): VNode {
  const titles = useMemo(() => distinctTitles(studies), [studies]);
  const row = (study: SavedStudy, remove: () => void): VNode => {
    const name = titles[studies.indexOf(study)] ?? "";
    return (
      <GameRow
        key={study.id}
        game={gameAlong(study, lineThrough(study.nodes, null))}
        headline={() => name}
        badge={isSecondCopy(study.id) ? t("recent.restored") : undefined}
        updated={study.updated}
        deleteLabel={t("forget", { name })}
        onOpen={() => onOpen(study)}
        onDelete={remove}
      />
    );
  };
  return (
    <GameList
      games={studies}
      row={row}
      question={t("forget.ask")}
      warning={t("forget.text")}
      onDelete={onDelete}
    />
  );
}
