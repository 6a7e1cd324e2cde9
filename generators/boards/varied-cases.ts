// The cases of the fixed suite that are not derived from the zoo.

import { countQueries, type Input } from "../../problems/lianliankan/puzzle/board.ts";
import { isWithinBounds } from "../../problems/lianliankan/puzzle/bounds.ts";
import { repainted } from "../../problems/lianliankan/puzzle/kinds.ts";
import { needOf } from "../../problems/lianliankan/puzzle/needs.ts";
import { BOUNDS, PLAIN_KIND, type Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import { sliceQueries } from "../../problems/lianliankan/puzzle/select.ts";
import { images } from "../../problems/lianliankan/puzzle/symmetry.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { Random } from "../random-source.ts";
import { crossedInput, type InputChoice } from "./crossed/crossed.ts";
import { TINY_BOARDS } from "./random/tiny.ts";
import { inputFrom } from "./recipe.ts";
import { LARGE_SIDES } from "./sizes/large.ts";
import { THIN_BOARDS } from "./sizes/thin.ts";
import { manyBoards, manyQueries } from "./sweeps/long-runs.ts";
import { SWEEPS } from "./sweeps/registry.ts";
import { laidOut, SCATTERED } from "./worst-cases/layout.ts";

interface VariedCase {
  readonly name: string;
  readonly input: Input;
  readonly large: boolean;
  readonly tries?: Text;
  /** Its group in a grade, where its size does not tell. */
  readonly group?: "search" | "sequences" | "kinds";
}

type Varied = readonly [name: string, input: Input, tries?: Text, group?: VariedCase["group"]];

const MIXED_CASES = 4;
const MIXED_QUERIES = 3000;
/** A game has some dozens of kinds, so most have two digits. */
const EVERYDAY = { queries: 1000, kinds: [12, 37, 5, 21, 40, 13, 10, 99, 120] };

const WIDEST: InputChoice = {
  shape: { rows: BOUNDS.rows, cols: BOUNDS.cols },
  route: "u-path",
  spread: "before",
  density: "full",
  blocked: false,
  kinds: "widest",
  queries: BOUNDS.queries,
  otherBoards: "alone",
};
const LONG_LINES: InputChoice = { ...WIDEST, shape: { cols: BOUNDS.cols }, otherBoards: "before small boards" };

function everydayKinds(rules: Rules): Input {
  const { queries, kinds } = EVERYDAY;
  return repainted(
    inputFrom({ type: "mix", seed: "suite/kinds", queries }, rules),
    (kind) => kind && Math.min(rules.maxTile, kinds[(kind - 1) % kinds.length]),
  );
}

/** For the faults that the zoo lacks. They are made afresh from fixed seeds, so that they follow the rules of the run. */
export function variedCases(derived: readonly Input[], rules: Rules, large: boolean): VariedCase[] {
  const boards = (generator: string, count: number, first = 0): Input =>
    inputFrom({ type: "boards", seed: `suite/${generator}`, generator, first, boards: count }, rules);
  // The direction order decides which mirror image of a case a program fails.
  const searches = derived.filter((input) => needOf(input, rules) === "plain" && countQueries(input) === 1);
  const small: Varied[] = [
    [
      "mirror-images",
      searches.flatMap(([puzzle]) => images(puzzle)).filter((puzzle) => isWithinBounds([puzzle], rules)),
      phrase.test.mirrored,
    ],
    ["every-tiny-board", boards("tiny", TINY_BOARDS), phrase.tried.everyBoard(4), "search"],
    ...Array.from(
      { length: MIXED_CASES },
      (_, at): Varied => [
        `varied-${at + 1}`,
        inputFrom({ type: "mix", seed: `suite/${at}`, queries: MIXED_QUERIES }, rules),
        phrase.tried.small,
      ],
    ),
    ["far-routes", boards("far-route", 120), phrase.test.farRoutes, "search"],
    [
      "sequences",
      [...boards("repeats", 10), ...boards("small-after-large", 30), ...boards("straight-path", 300)],
      phrase.tried.repeats,
      "sequences",
    ],
    [
      "wide-kinds",
      rules.maxTile > PLAIN_KIND ? [...boards("wide-kinds", 43), ...boards("colliding-kinds", 16)] : [],
      phrase.tried.kinds,
    ],
    ["thin-boards", boards("thin", THIN_BOARDS), phrase.test.thin],
    ["every-shape", SWEEPS["every-shape"](rules), phrase.test.everyShape],
    ["colliding-queries", SWEEPS["colliding-queries"](), phrase.tried.colliding, "sequences"],
    ["stretched-routes", boards("stretched", 300), phrase.tried.stretched],
    ["long-lines", crossedInput(LONG_LINES, new Random("suite/long-lines"), rules), phrase.test.longLines],
    ["many-boards", manyBoards(1100, [2 ** 8]), undefined, "sequences"],
    ["many-queries", manyQueries(12_000), undefined, "sequences"],
    ["everyday-kinds", rules.maxTile > PLAIN_KIND ? everydayKinds(rules) : [], phrase.grade.everydayKinds, "kinds"],
  ];
  const full: Varied[] = large
    ? [
        ["full-size-far-corner", boards("large", 1, LARGE_SIDES.length - 1)],
        ["full-size-late-yes", boards("last-gap", 1).map((puzzle) => sliceQueries(puzzle, 0, 1))],
        ["every-length", SWEEPS["every-length"](rules), phrase.test.everyLength],
        ["longest-run", SWEEPS["many-queries"]()],
        ["full-size-widest-kinds", crossedInput(WIDEST, new Random("suite/widest"), rules)],
        ["full-size-scattered", [laidOut(SCATTERED, BOUNDS.rows, BOUNDS.queries, rules)], phrase.test.scattered],
      ]
    : [];
  return [
    ...small.map(([name, input, tries, group]) => ({ name, input, tries, group, large: false })),
    ...full.map(([name, input, tries]) => ({ name, input, tries, large: true })),
  ];
}
