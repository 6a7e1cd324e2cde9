// The library's options, checked and turned into the harness's own values.
import { closest } from "fastest-levenshtein";
import { canDraw } from "../generators/boards/draw.ts";
import type { Board } from "../problems/lianliankan/puzzle/board.ts";
import { type Domain, isNarrowed, type Range } from "../problems/lianliankan/puzzle/domain.ts";
import { BOUNDS, HDU_RULES, type Rules } from "../problems/lianliankan/puzzle/rules.ts";
import { type Puzzle, requireWhole, unpack } from "./plain.ts";

export interface RuleOptions {
  /** The most turns that a line may make. Default 2. */
  turns?: number;
  /** Whether the line may run around the outside of the board. Default false. */
  border?: boolean;
  /** The answer for a tile and itself. By default it is never asked, and `findPath` finds none. */
  sameCell?: "yes" | "no";
  /** The highest kind of tile. Default 2,147,483,647. */
  maxTile?: number;
  /** Whether the grid has a ring of empty cells around it, from which its cells count. Default false. */
  padded?: boolean;
}

/** The boards and queries that a game can meet. */
export interface BoardOptions extends RuleOptions {
  /** With "pairs", only two distinct tiles of one kind are asked about. Default "any". */
  ask?: "any" | "pairs";
  /** A number, or the least and the most. The ring of a padded grid does not count. */
  rows?: number | readonly [least: number, most: number];
  cols?: number | readonly [least: number, most: number];
  /** Any further condition. It is given one query at a time, on the grid as the function gets it. */
  where?: (puzzle: Puzzle) => boolean;
}

export interface CheckOptions extends BoardOptions {
  /** With "path", the function gives a list of cells or nothing, and the path is checked. Default "boolean". */
  returns?: "boolean" | "path";
  /** Default 1175. */
  seed?: number;
  /** Also try boards of more than 10,000 cells, and measure growth. Default false. */
  large?: boolean;
  /** Seconds that one run of a module may take. Default 5. */
  timeLimit?: number;
}

export interface ArbitraryOptions extends BoardOptions {
  /** A name from `linkdiff list`. By default, a mix of all the generators of small boards. */
  generator?: string;
}

type AnyOptions = CheckOptions & ArbitraryOptions;

const FLAG = [true, false];

/** Every function takes every name, so that one object can serve them all. A list holds an option's only values. */
const OPTIONS: Record<keyof AnyOptions, readonly unknown[] | undefined> = {
  turns: undefined,
  border: FLAG,
  sameCell: ["yes", "no"],
  maxTile: undefined,
  padded: FLAG,
  ask: ["any", "pairs"],
  rows: undefined,
  cols: undefined,
  where: undefined,
  returns: ["boolean", "path"],
  seed: undefined,
  large: undefined,
  timeLimit: undefined,
  generator: undefined,
};

function requireKnown(options: AnyOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(OPTIONS, name))
      throw new TypeError(`there is no option "${name}". Did you mean "${closest(name, Object.keys(OPTIONS))}"?`);
    const choices = OPTIONS[name as keyof AnyOptions];
    if (choices && value !== undefined && !choices.includes(value))
      throw new TypeError(`${name} must be ${choices.map((choice) => JSON.stringify(choice)).join(" or ")}`);
  }
}

/** The rules that decide an answer. */
export function rulesOf(options: RuleOptions): Rules {
  requireKnown(options);
  const { turns = HDU_RULES.turns, border = false, sameCell, maxTile = HDU_RULES.maxTile } = options;
  requireWhole("turns", turns, 0, BOUNDS.turns);
  requireWhole("maxTile", maxTile, 1, BOUNDS.kind);
  return { turns, border, sameCell: sameCell ?? "either", maxTile };
}

function rangeOf(name: "rows" | "cols", given: BoardOptions["rows"]): Range | undefined {
  if (given === undefined) return undefined;
  const sides = Array.isArray(given) ? given : [given, given];
  if (sides.length !== 2) throw new TypeError(`${name} must be a number, or [least, most]`);
  const [least, most] = [sides[0], Math.min(sides[1], BOUNDS[name])];
  requireWhole(name, least, 1, BOUNDS[name]);
  requireWhole(`the most ${name}`, most, least, BOUNDS[name]);
  return [least, most];
}

function conditionOf({ where, padded = false }: BoardOptions): Domain["where"] {
  if (where === undefined) return undefined;
  if (typeof where !== "function") throw new TypeError("where must be a function (puzzle) => boolean");
  // A condition that never looks at the query holds for all 49 on a board, or for none.
  const ofBoards = new WeakMap<Board, boolean>();
  return (board, [start, goal]) => {
    const known = ofBoards.get(board);
    if (known !== undefined) return known;
    const { grid, queries } = unpack({ board, starts: [start], goals: [goal] }, padded);
    let looked = false;
    const holds = Boolean(
      where({
        grid,
        get queries() {
          looked = true;
          return queries;
        },
      }),
    );
    if (!looked) ofBoards.set(board, holds);
    return holds;
  };
}

/** The rules, with the bounds on what may be asked. */
export function boundedRulesOf(options: BoardOptions): Rules {
  const rules: Rules = {
    ...rulesOf(options),
    ask: options.ask === "pairs" ? "pairs" : undefined,
    rows: rangeOf("rows", options.rows),
    cols: rangeOf("cols", options.cols),
    where: conditionOf(options),
  };
  if (!isNarrowed(rules) || canDraw(rules)) return rules;
  throw new RangeError(
    canDraw({ ...rules, where: undefined })
      ? "nothing to test: where refuses all, or nearly all, of the boards that were made. It can only choose among random boards, so give sizes with rows and cols, and kinds with maxTile"
      : "nothing to test: rows and cols leave no board with two cells to ask about",
  );
}
