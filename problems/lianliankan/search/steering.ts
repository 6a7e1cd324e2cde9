import type { Judge } from "../../../harness/judge/judge.ts";
import { isCostly, type Outcome, outOfResources } from "../../../harness/judge/outcome.ts";
import { type Batch, batchOf, needIn } from "../../../harness/model/batch.ts";
import { COST, spread } from "../../../harness/model/input.ts";
import type { Steering } from "../../../harness/search/faults.ts";
import type { Triaged } from "../../../harness/shrink/triage.ts";
import { badPathOf } from "../answers.ts";
import type { BoardFault } from "../diagnose/explain.ts";
import { YES } from "../puzzle/answer.ts";
import { type Input, type Puzzle, puzzleOf, queriesOf } from "../puzzle/board.ts";
import { partInDomain } from "../puzzle/domain.ts";
import { endsAt, endsOf } from "../puzzle/ends.ts";
import { renumbered } from "../puzzle/kinds.ts";
import { hasWideKinds } from "../puzzle/needs.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { eachQueryAlone, withinQueryBound } from "../puzzle/select.ts";
import { largestBoard, longestSide, sizeOf } from "../puzzle/size.ts";

/** Giving each query a board of its own must not make an input longer than any that we generate. */
const MOST_CELLS = 500_000;

/** How many boards of a batch are tried when each needs a process of its own, by how fast that starts. */
const LONE_BOARDS = { fast: 30, slow: 6 };

/** Whether to expect the failure on every query with such ends and this answer, as it shows on the simplest board. */
function failsEveryQueryLikeIt(failure: Outcome<Puzzle>): boolean {
  if (badPathOf(failure)) return sizeOf(failure.batch.input()).tiles <= 2;
  return failure.trouble !== undefined && !outOfResources(failure) && failure.batch.cost <= COST.trivial;
}

/** Keeps later inputs clear of the faults already found, so that others can show. Its limits only ever tighten. */
export class BoardSteering implements Steering<Puzzle> {
  foldsCase = false;
  private oneQuery = false;
  private oneBoard = false;
  private plainKinds = false;
  private maxSide = Number.POSITIVE_INFINITY;
  private maxCells = Number.POSITIVE_INFINITY;
  private readonly avoided = new Set<string>();

  constructor(private readonly judge: Judge<Puzzle>) {}

  get state(): string {
    const { oneQuery, oneBoard, plainKinds, maxSide, maxCells, avoided } = this;
    const limits = [maxSide, maxCells].map((limit) => Number.isFinite(limit) && limit);
    return [
      oneQuery && "query",
      oneBoard && "board",
      plainKinds && "kinds",
      ...limits,
      ...avoided,
      this.foldsCase && "case",
    ]
      .filter(Boolean)
      .join();
  }

  get packs(): boolean {
    return !this.oneBoard;
  }

  fits(side: number): boolean {
    return side <= this.maxSide && side * side <= this.maxCells;
  }

  found({ outcome, model }: BoardFault): void {
    this.avoid(outcome);
    this.oneBoard ||= model?.fault?.leavesBoard === true;
  }

  metAgain({ outcome, need }: Triaged<Puzzle>, original: Outcome<Puzzle>): void {
    if (need === "plain" || outOfResources(original)) this.avoid(outcome);
    else if (need === "history") this.avoidHistory(outcome.batch.input());
  }

  /** Adds the limit that avoids a failure, whose input is already shrunk. */
  private avoid(failure: Outcome<Puzzle>): void {
    if (isCostly(failure)) return;
    const input = failure.batch.input();
    const need = needIn(failure.batch);
    if (need === "values") this.plainKinds = true;
    else if (failure.trouble === "letter-case") this.foldsCase = true;
    else if (need === "history" && !(outOfResources(failure) && input.length === 1)) this.avoidHistory(input);
    else if (failsEveryQueryLikeIt(failure))
      this.avoided.add(`${endsAt(input, 0)} ${failure.batch.answer?.[0] === YES}`);
    else if (!failure.trouble) return;
    else if (outOfResources(failure))
      this.maxCells = Math.min(
        this.maxCells,
        largestBoard(input) - 1,
        failure.trouble === "timeout" ? COST.tiny : largestBoard(input) >> 1,
      );
    else if (need === "size") this.maxSide = Math.min(this.maxSide, longestSide(input) - 1);
  }

  private avoidHistory(input: Input): void {
    if (input.length > 1) this.oneBoard = true;
    else this.oneQuery = true;
  }

  apply(batch: Batch<Puzzle>): Batch<Puzzle>[] {
    const { problem, startsFast } = this.judge;
    if (this.state === "") return [batch];
    const original = batch.input();
    let input = this.allowed(original, batch);
    if (this.plainKinds) input = input.map((puzzle) => (hasWideKinds([puzzle]) ? renumbered([puzzle])[0] : puzzle));
    input = partInDomain(input, rulesIn(problem));
    const copies = Math.ceil(MOST_CELLS / largestBoard(input));
    if (this.oneQuery) input = spread(eachQueryAlone(input), batch.cases === 1 ? Math.min(3, copies) : copies);
    if (input.length === original.length && input.every((puzzle, at) => puzzle === original[at]) && !this.oneBoard)
      return [batch];
    if (!this.oneBoard) return input.length > 0 ? [batchOf(problem, input)] : [];
    return spread(input, startsFast ? LONE_BOARDS.fast : LONE_BOARDS.slow).map((puzzle) => batchOf(problem, [puzzle]));
  }

  private allowed(input: Input, { answer }: Batch<Puzzle>): Input {
    let position = 0;
    return input.flatMap((puzzle): Puzzle[] => {
      const first = position;
      position += puzzle.starts.length;
      const tooBig = longestSide([puzzle]) > this.maxSide || puzzle.board.cells.length > this.maxCells;
      if (tooBig) return [];
      if (this.avoided.size === 0) return [puzzle];
      const kept = queriesOf(puzzle).filter(
        ([start, goal], at) =>
          !this.avoided.has(`${endsOf(puzzle.board, start, goal)} ${answer?.[first + at] === YES}`),
      );
      return withinQueryBound(puzzleOf(puzzle.board, kept));
    });
  }
}
