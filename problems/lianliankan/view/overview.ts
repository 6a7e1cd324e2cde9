import { type Content, html } from "../../../reports/html/markup.ts";
import type { Catalogue } from "../../../words/en/catalogue.ts";
import { type Board, type Cell, EMPTY } from "../puzzle/board.ts";
import { goalShape, line, startShape } from "./board.ts";
import type { Pictures } from "./pictures.ts";

/** The most blocks along each side of an overview. */
const MOST_BLOCKS = 80;
/** A thinner board would be a bar, which says less than its close-up. */
const LEAST_SIDE = 21;

/** The outlines of the blocks that hold a tile, one unit each. */
function shadedBlocks({ rows, cols, cells }: Board, down: number, across: number): string[] {
  const filled = Array.from({ length: down }, () => new Uint8Array(across));
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === EMPTY) continue;
    filled[Math.floor((Math.floor(index / cols) * down) / rows)][Math.floor(((index % cols) * across) / cols)] = 1;
  }
  return filled.flatMap((blocks, row) =>
    Array.from(
      blocks.join("").matchAll(/1+/g),
      ({ index, 0: run }) => `M${index} ${row}h${run.length}v1h-${run.length}z`,
    ),
  );
}

/** The whole of a large board, beside its close-up. */
export function overview({ board, focus: { start, goal, path } }: Pictures, words: Catalogue): Content {
  const { rows, cols } = board;
  if (Math.min(rows, cols) < LEAST_SIDE) return undefined;
  const [down, across] = [rows, cols].map((side) => Math.min(side, MOST_BLOCKS));
  const [height, width] = [rows, cols].map((side) => Math.max(10, (MOST_BLOCKS * side) / Math.max(rows, cols)));
  const scaled = ({ row, col }: Cell): Cell => ({
    row: Number((((row + 0.5) * height) / rows).toFixed(2)),
    col: Number((((col + 0.5) * width) / cols).toFixed(2)),
  });
  return html`<figure><svg class="overview" role="img" aria-label="${words.page.overview}" width="${Math.round(3 * (width + 12))}" viewBox="-6 -6 ${width + 12} ${height + 12}"><rect class="grid" width="${width}" height="${height}"/><path class="blocks" transform="scale(${width / across} ${height / down})" d="${shadedBlocks(board, down, across)}"/>${path && line(path.map(scaled), "right")}${startShape(scaled(start), 2.2)}${goalShape(scaled(goal), 2.8)}</svg><figcaption>${words.page.overview}</figcaption></figure>`;
}
