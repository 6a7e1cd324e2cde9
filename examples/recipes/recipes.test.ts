import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { assertLink } from "linkdiff";
import { test } from "vitest";
import { Board } from "./board.ts";
import { connected, level } from "./level.ts";
import { trace } from "./points.ts";
import { findRoute } from "./route.ts";
import { takePair } from "./take.ts";

test("findRoute follows the rules", async () => {
  await assertLink(findRoute, { padded: true, border: true, ask: "pairs", returns: "path" });
}, 60_000);

test("a padded grid with [x, y]", async () => {
  const link = (grid, a, b) => trace(grid, [a.col, a.row], [b.col, b.row]).map(([col, row]) => ({ row, col }));
  await assertLink(link, { padded: true, border: true, ask: "pairs", returns: "path", rows: 9, cols: 16 });
}, 60_000);

test("a class with tile objects", async () => {
  const tilesOf = (grid) => grid.map((row, y) => row.map((kind, x) => (kind ? { x, y, picture: `${kind}` } : null)));
  const match = (board, a, b) => board.canMatch(board.tiles[a.row][a.col], board.tiles[b.row][b.col]);
  const where = ({ grid }) => (grid.length * grid[0].length) % 2 === 0;
  await assertLink((grid, a, b) => match(new Board(tilesOf(grid)), a, b), { rows: [2, 12], cols: [2, 18], where });
}, 60_000);

test("a function that removes the pair", async () => {
  const copy = (grid) => grid.map((row) => [...row]);
  const link = (grid, a, b) => takePair(copy(grid), a.row, a.col, b.row, b.col);
  await assertLink(link, { border: true, ask: "pairs", rows: 8, cols: 12 });
}, 60_000);

test("a flat board in a global", async () => {
  const load = (grid) => Object.assign(level, { cells: grid.flat().map((kind) => kind - 1) });
  const link = (grid, a, b) => load(grid) && connected(a.row * 19 + a.col, b.row * 19 + b.col);
  await assertLink(link, { ask: "pairs", rows: 11, cols: 19 });
}, 60_000);

test("a browser script that exports nothing", async () => {
  const get = (_, key) => (key === Symbol.toPrimitive ? () => 0 : stub);
  const stub = new Proxy(Object.bind(null), { get, apply: () => stub, construct: () => stub });
  const page = createContext({ window: stub, document: stub, Image: stub, setInterval: stub, localStorage: stub });
  runInContext(readFileSync(new URL("browser.js", import.meta.url), "utf8"), page);
  const link = runInContext("(grid, a, b) => { map = grid; return canLink(a.row, a.col, b.row, b.col); }", page);
  await assertLink(link, { ask: "pairs", rows: 6, cols: 10 });
}, 60_000);
