import { boardsOf, sliceUp } from "../../../generators/boards/exhaustive.ts";
import { mutate } from "../../../generators/boards/parts/mutate.ts";
import { inputFrom } from "../../../generators/boards/recipe.ts";
import type { Neighbourhood } from "../../../harness/shrink/side-by-side.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { mapKinds, type Puzzle } from "../puzzle/board.ts";
import { isSized } from "../puzzle/domain.ts";
import { endsAt } from "../puzzle/ends.ts";
import { hasWideKinds } from "../puzzle/needs.ts";
import { isSmall, type Rules } from "../puzzle/rules.ts";
import { eachQueryAlone } from "../puzzle/select.ts";
import { compareSize } from "../puzzle/size.ts";
import { images } from "../puzzle/symmetry.ts";
import { paddedToDomain, stepsDown, withOneSlid, withoutTiles } from "./board-passes.ts";

const MUTANTS = 300;
const FRESH_QUERIES = 2000;

/**
 * Every pattern of a few tiles in the 3×3 corner of the board. A failure needs fewer tiles where edges block routes,
 * and on a board of a fixed size only a corner has two edges close by.
 */
function inCorners(rules: Rules): Puzzle[] {
  if (!isSized(rules)) return [];
  const scope = { maxCells: 9, maxTiles: 4, kinds: 1, domain: { rows: [3, 3], cols: [3, 3] } } as const;
  const blocks = [...sliceUp(scope, Number.POSITIVE_INFINITY)].flat().flatMap(boardsOf);
  return eachQueryAlone([...paddedToDomain(blocks, rules)]);
}

/** The boards from which to shrink side by side, for a failure that is one query on a small board. */
export function neighbourhoodOf(puzzle: Puzzle, seed: number, rules: Rules): Neighbourhood<Puzzle> | undefined {
  const isPlain = (one: Puzzle): boolean => isSmall(one.board.cells.length, rules) && !hasWideKinds([one]);
  if (!isPlain(puzzle)) return undefined;
  const [[answer], ends] = [rightAnswers([puzzle], rules), endsAt([puzzle], 0)];
  return {
    async starts(siblings, failing, wanted, packed, random) {
      const corners = await failing(inCorners(rules).filter((corner) => packed && compareSize([corner], [puzzle]) < 0));
      const failures = [puzzle, ...corners.slice(0, 1), ...siblings.filter(isPlain)];
      if (failures.length >= wanted) return failures;
      const queries = packed ? FRESH_QUERIES : MUTANTS;
      const detours = inputFrom({ type: "queries", generator: "detour", seed: `${seed}/relatives`, queries }, rules);
      failures.push(...(await failing(eachQueryAlone(detours))));
      failures.push(...(await failing(Array.from({ length: MUTANTS }, () => mutate(random.pick(failures), random)))));
      return failures;
    },
    alike(singles) {
      const answers = rightAnswers(singles, rules);
      return singles.filter((single, at) => answers[at] === answer && endsAt([single], 0) === ends);
    },
    down: (one) => [{ ...one, board: mapKinds(one.board, () => 1) }, ...withoutTiles(one, 4), ...stepsDown(one, rules)],
    sideways: (one) => [...withOneSlid(one), ...images(one)],
  };
}
