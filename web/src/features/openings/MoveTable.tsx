import type { VNode } from "preact";
import type { Explored, Variation, View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { Chip } from "@/widgets/evaluation/Chip";
import { expected, outcomeFor, percent } from "@/widgets/evaluation/evaluation";
import { describeTry } from "@/widgets/evaluation/tries";

/** A move that is proved to give something away is a common error if it is played this often. */
const COMMON = 0.1;

interface Props {
  /** `undefined` until they are known. */
  rows: Explored[] | undefined;
  /** The best first. */
  lines: Variation[];
  /** Whether every move loses alike. */
  isLost: boolean;
  view: View;
  onPlay: (move: string) => void;
}

/** Each move with its value, how often it is played and what it scores. Those alike by symmetry share a row. */
export function MoveTable({ rows, lines, isLost, view, onPlay }: Props): VNode {
  const [words, { turn }, best] = [wordsOf(view.rules), view, lines[0]?.prospect];
  const valued = (rows ?? []).flatMap((row) => {
    const prospect = lines.find(({ moves }) => row.moves.includes(moves[0] ?? ""))?.prospect;
    return prospect ? { row, prospect } : [];
  });
  valued.sort((a, b) => expected(b.prospect, turn) - expected(a.prospect, turn));
  const remark = ({ row, prospect }: (typeof valued)[number]): string => {
    if (isLost) return describeTry(rows ?? [], row.moves[0], words);
    const isProved = best && "proved" in best && "proved" in prospect;
    const isError = isProved && outcomeFor(prospect, turn) !== outcomeFor(best, turn);
    return isError && (row.played ?? 0) >= COMMON ? t("explorer.error") : "";
  };
  return (
    <section class="card explorer-moves" aria-label={t("all-moves")} aria-busy={!rows}>
      <table>
        <thead>
          <tr>
            {(["move", "value", "played", "scores"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`explorer-column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {valued.map((each) => {
            const { moves, played, chance } = each.row;
            const [move = "", ...alike] = moves;
            return (
              <tr key={move} onClick={() => onPlay(move)}>
                <th scope="row">
                  <button type="button">
                    <span class="notation">
                      <strong>{move}</strong> {alike.map((other) => `=\u00a0${other}`).join(" ")}
                    </span>{" "}
                    <span class="note">{remark(each)}</span>
                  </button>
                </th>
                <td>
                  <Chip evaluation={each.prospect} side={turn} words={words} />
                </td>
                <td>{played !== null && t("share", { share: Math.round(100 * played) })}</td>
                <td>{t("share", { share: percent(chance) })}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="note">{t("explorer.key")}</p>
    </section>
  );
}
