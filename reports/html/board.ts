import { type Board, type Cell, EMPTY } from "../../puzzle/board.ts";
import { place, type Scene } from "../scene.ts";
import { type Content, html, type Markup } from "./markup.ts";

const DETAILED_SIDE = 30;
const CELL_PIXELS = 44;
/** An overview has at most this many blocks along each side. */
const OVERVIEW_BLOCKS = 80;

export function isDetailed({ rows, cols }: Board): boolean {
  return rows <= DETAILED_SIDE && cols <= DETAILED_SIDE;
}

export function route(cells: readonly Cell[] | undefined, className: string): Content {
  return (
    cells && html`<polyline class="${className}" points="${cells.map(({ row, col }) => `${col},${row}`).join(" ")}"/>`
  );
}

export function cross({ row, col }: Cell): Markup {
  return html`<path class="cross" d="M${col - 0.22} ${row - 0.22}l.44 .44m0 -.44l-.44 .44"/>`;
}

function label({ board, start, goal, path }: Scene): string {
  const line = path ? `The right path is ${path.map(place).join(", ")}.` : "They cannot be linked.";
  return `A board of ${board.rows} by ${board.cols}, asked about ${place(start)} and ${place(goal)}. ${line}`;
}

/** A cell is one unit, with its centre on whole numbers. `overlay` goes between the grid and the tiles. */
function detailed(scene: Scene, overlay: Content): Markup {
  const { board, start, goal, path = [] } = scene;
  const { rows, cols, cells } = board;
  const outside = path.some(({ row, col }) => row < 0 || col < 0 || row >= rows || col >= cols);
  const margin = outside ? 1 : 0;
  const [width, height] = [cols + 0.7 + 2 * margin, rows + 0.7 + 2 * margin];
  const corner = -1.1 - margin;
  const numbers = [
    ...Array.from(
      { length: cols },
      (_, col) => html`<text class="axis" x="${col}" y="${corner + 0.3}">${col + 1}</text>`,
    ),
    ...Array.from(
      { length: rows },
      (_, row) => html`<text class="axis" x="${corner + 0.3}" y="${row}">${row + 1}</text>`,
    ),
  ];
  const places = Array.from(cells, (kind, index) => ({ kind, row: Math.floor(index / cols), col: index % cols }));
  const grid = places.map(({ row, col }) => `M${col - 0.5} ${row - 0.5}h1v1h-1z`).join("");
  const tiles = places.map(({ kind, row, col }) => {
    const isEnd = [start, goal].some((end) => end.row === row && end.col === col);
    if (kind === EMPTY && !isEnd) return undefined;
    const shape = isEnd
      ? html`<circle cx="${col}" cy="${row}" r=".4"/>`
      : html`<rect x="${col - 0.4}" y="${row - 0.4}" width=".8" height=".8" rx=".08"/>`;
    const size = Math.min(0.42, 1 / String(kind).length).toFixed(2);
    return html`<g class="${isEnd ? "end" : "tile"}">${shape}<text x="${col}" y="${row}" font-size="${size}">${kind}</text></g>`;
  });
  const pixels = Math.round(width * CELL_PIXELS * (Math.max(...cells) > 9999 ? 2 : 1));
  return html`<svg role="img" aria-label="${label(scene)}" width="${pixels}" viewBox="${corner} ${corner} ${width} ${height}">${numbers}<path class="grid" d="${grid}"/>${overlay}${tiles}</svg>`;
}

/** Blocks that hold a tile are shaded. A thin board is stretched so that it can be seen. */
function overview(scene: Scene): Markup {
  const { rows, cols, cells } = scene.board;
  const [down, across] = [rows, cols].map((side) => Math.min(side, OVERVIEW_BLOCKS));
  const filled = new Uint8Array(down * across);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] !== EMPTY)
      filled[
        Math.floor((Math.floor(index / cols) * down) / rows) * across + Math.floor(((index % cols) * across) / cols)
      ] = 1;
  }
  const [height, width] = [rows, cols].map((side) => Math.max(10, (OVERVIEW_BLOCKS * side) / Math.max(rows, cols)));
  const blocks = Array.from({ length: down }, (_, row) =>
    [
      ...filled
        .subarray(row * across, (row + 1) * across)
        .join("")
        .matchAll(/1+/g),
    ]
      .map(({ index, 0: run }) => `M${index} ${row}h${run.length}v1h-${run.length}z`)
      .join(""),
  );
  const scaled = ({ row, col }: Cell): Cell => ({
    row: Number((((row + 0.5) * height) / rows).toFixed(2)),
    col: Number((((col + 0.5) * width) / cols).toFixed(2)),
  });
  const ends = [scene.start, scene.goal]
    .map(scaled)
    .map(({ row, col }) => html`<g class="end"><circle cx="${col}" cy="${row}" r="1.8"/></g>`);
  return html`<svg class="overview" role="img" aria-label="${label(scene)}" width="${Math.round(4 * (width + 12))}" viewBox="-6 -6 ${width + 12} ${height + 12}"><rect class="grid" width="${width}" height="${height}"/><path class="blocks" transform="scale(${width / across} ${height / down})" d="${blocks.join("")}"/>${route(scene.path?.map(scaled), "right")}${ends}</svg>`;
}

export function drawBoard(scene: Scene, overlay: Content = route(scene.path, "right")): Markup {
  return isDetailed(scene.board) ? detailed(scene, overlay) : overview(scene);
}
