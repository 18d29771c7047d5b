import type { VNode } from "preact";
import type { BoardView, RoundView } from "@/core/api";
import { t, type Words } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { Thumbnail } from "@/widgets/board/Thumbnail";
import { MARKS } from "./Standings";
import { type Followed, nameOf } from "./useTournament";

/** How the real boards of a round are to be played. */
export function RealStart({ rules, round: { opening } }: { rules: string; round: RoundView }): VNode {
  if (!opening) return <p class="note">{t("pairings.two-games")}</p>;
  return (
    <div class="real-start">
      <Thumbnail game={{ rules, moves: opening }} />
      <p>
        {t("pairings.opening")} <strong class="notation">{opening.join(" ")}</strong>
      </p>
    </div>
  );
}

function Result({
  board,
  number,
  onChoose,
}: {
  board: BoardView;
  number: number;
  onChoose?: (board: number) => void;
}): VNode {
  const game = !board.real && board.games.at(-1);
  const open =
    onChoose && board.real ? "pairings.type" : board.real ? "entrant.real-board" : "pairings.playing";
  const text = board.result ? <span class="notation">{MARKS[board.result].join(" : ")}</span> : t(open);
  if (onChoose) {
    return (
      <button
        type="button"
        class={!board.result && board.real ? "button quiet primary" : "button quiet"}
        onClick={() => onChoose(number)}
      >
        {text}
      </button>
    );
  }
  return game ? <a href={linkTo("online", { id: game.id })}>{text}</a> : <span>{text}</span>;
}

interface Props {
  followed: Followed;
  round: RoundView;
  words: Words;
  /** The boards to show, counted from 0, if not all. */
  range?: [number, number];
  /** For the organiser. */
  onChoose?: (board: number) => void;
}

export function Pairings({
  followed,
  round,
  words,
  range = [0, round.boards.length],
  onChoose,
}: Props): VNode {
  const own = followed.own?.entrant;
  return (
    <table class="results pairings">
      <thead>
        <tr>
          <th scope="col">{t("pairings.board")}</th>
          <th scope="col" class="name">
            {words("white")}
          </th>
          <th scope="col">{t("pairings.result")}</th>
          <th scope="col" class="name">
            {words("black")}
          </th>
        </tr>
      </thead>
      <tbody>
        {round.boards.slice(...range).map((board, index) => (
          <tr key={board.white} data-own={board.white === own || board.black === own}>
            <th scope="row">{range[0] + index + 1}</th>
            <td class="name">
              <bdi>{nameOf(followed, board.white)}</bdi>
            </td>
            <td data-open={!board.result}>
              <Result board={board} number={range[0] + index + 1} onChoose={onChoose} />
            </td>
            <td class="name">
              <bdi>{nameOf(followed, board.black)}</bdi>
            </td>
          </tr>
        ))}
        {round.bye !== null && (
          <tr data-own={round.bye === own}>
            <td />
            <td class="name" colSpan={3}>
              {t("pairings.bye", { name: nameOf(followed, round.bye) })}
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
