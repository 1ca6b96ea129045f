// A game's payoffs, with the day's plays along its sides.
import { formatExact, formatShare } from "../../core/text/numbers";
import type { GameInfo, GameScene } from "../../core/trace/scene";
import { clamp } from "../clamp";
import { type Box, fitted, lettered, outline, px, type Shape, stroked, washed, widthOf } from "./picture";
import type { ScenePicture } from "./scene-picture";

const ROW = 26;
const WIDEST_CELL = 110;
const TALLEST = 416;
const LEAST_LETTERED = 14;
const SHARE_WIDTH = 52;
/** A screen reader's table stops at this many rows and columns. */
const MOST_READ = 20;

export function matrixPicture(rows: readonly string[], game: GameInfo, { row, column }: GameScene): ScenePicture[] {
  const { payoffs, columns } = game;
  if (!payoffs) return [];
  const played = (name: string, share: number): string => `${name}, played ${formatShare(share)}`;
  return [
    {
      name: "matrix",
      title: "Payoffs to the row player",
      caption: "Each action has its share of the day's play",
      wide: true,
      keys: [{ name: "Stronger: more of the day's play falls on this cell", tone: "--blue", wash: 0.4 }],
      table: [
        ["Action", ...columns.slice(0, MOST_READ).map((name, j) => played(name, column.play[j]))],
        ...payoffs
          .slice(0, MOST_READ)
          .map((cells, i) => [
            played(rows[i], row.play[i]),
            ...cells.slice(0, MOST_READ).map((cell) => formatExact(cell)),
          ]),
      ],
      draw(width) {
        const nameWidth = Math.min(width / 4, Math.max(...rows.map((name) => widthOf(name))));
        const [left, top] = [22 + nameWidth + SHARE_WIDTH + 6, 54];
        const cellWidth = Math.min(WIDEST_CELL, (width - left - 1) / columns.length);
        const cellHeight = clamp(TALLEST / rows.length, 1, ROW);
        const [x, y] = [(j: number) => left + j * cellWidth, (i: number) => top + i * cellHeight];
        const box = { left, top, right: x(columns.length), bottom: y(rows.length) };
        const most = Math.max(...row.play) * Math.max(...column.play);
        const cells = row.play.flatMap((ours, i) =>
          column.play.map((theirs, j): [Box, number] => [
            { left: x(j), top: y(i), right: x(j + 1), bottom: y(i + 1) },
            (ours * theirs) / most,
          ]),
        );
        const [tall, broad] = [cellHeight >= LEAST_LETTERED, cellWidth >= SHARE_WIDTH - 10];
        const rowHeads = rows.flatMap((name, i): Shape[] => [
          lettered(fitted(name, nameWidth), 22, y(i + 0.5), { anchor: "start" }),
          lettered(formatShare(row.play[i]), left - 6, y(i + 0.5), { anchor: "end", tone: "--muted" }),
        ]);
        const columnHeads = columns.flatMap((name, j): Shape[] => [
          lettered(fitted(name, cellWidth - 2), x(j + 0.5), top - 26),
          lettered(formatShare(column.play[j]), x(j + 0.5), top - 10, { tone: "--muted" }),
        ]);
        const texts = tall ? payoffs.map((cells) => cells.map((cell) => formatExact(cell))) : [];
        const figures = texts.flat().every((text) => widthOf(text) <= cellWidth - 2)
          ? texts.flatMap((cells, i) => cells.map((text, j) => lettered(text, x(j + 0.5), y(i + 0.5))))
          : [];
        const rules = [
          ...rows.map((_, i) => `M${px(left)} ${px(y(i))}H${px(box.right)}`),
          ...columns.map((_, j) => `M${px(x(j))} ${top}V${px(box.bottom)}`),
        ];
        const opponent = fitted(`Column player: ${game.opponent}`, width - left);
        return {
          height: box.bottom + 4,
          shapes: [
            // An even mix is faint everywhere, and one sure cell is strong.
            ...washed(cells, "--blue", 0.2 + 0.3 * most),
            stroked(outline(box) + rules.join(""), "--grid", { width: 1 }),
            lettered(opponent, left, 9, { anchor: "start", tone: "--muted" }),
            lettered("Row", 7, (top + box.bottom) / 2, { upright: true, tone: "--muted" }),
            ...(tall ? rowHeads : []),
            ...(broad ? columnHeads : []),
            ...figures,
          ],
        };
      },
    },
  ];
}
