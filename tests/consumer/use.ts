// Compiled against the installed package, with no Node types, to test the types as a consumer sees them.
import {
  assertLink,
  type Cell,
  type CheckOptions,
  checkLink,
  type Finding,
  findPath,
  type LinkFunction,
  type PathFunction,
  type Puzzle,
  puzzleArbitrary,
  readInput,
  writeInput,
} from "linkdiff";

const link: LinkFunction = (grid, from, to) => findPath(grid, from, to) !== null;
await assertLink(link);

const findings: Finding[] = (await checkLink(async (grid, from, to) => link(grid, from, to), { border: true }))
  .findings;
const puzzles: Puzzle[] = readInput(findings[0].input);
const [{ from, to }] = puzzles[0].queries;
const path: Cell[] | null = findPath(puzzles[0].grid, from, to, { border: true });
if (path === null || writeInput(puzzles) !== findings[0].input) throw new Error("the finding does not hold");

const game: CheckOptions = {
  ask: "pairs",
  rows: [2, 3],
  cols: 4,
  where: ({ grid }) => grid.length > 1,
  returns: "path",
};
const route: PathFunction = (grid, from, to) => findPath(grid, from, to, game);
await assertLink(route, game);

export const sizes = puzzleArbitrary({ turns: 3 }).map(({ grid }): number => grid.length);

export function misuse(): void {
  // @ts-expect-error: a link function gives a boolean
  assertLink(() => "YES");
  // @ts-expect-error: there is no such option
  checkLink(link, { corners: 2 });
  // @ts-expect-error: a cell is an object
  findPath([[1, 1]], [0, 0], [0, 1]);
}
