// Which pictures show a finding. The terminal and the page each draw them in their own way.

import type { Catalogue } from "../../../words/en/catalogue.ts";
import { type Board, type Cell, countQueries, type Input } from "../puzzle/board.ts";
import { type Scene, sceneAt } from "../puzzle/close-up.ts";
import { isStraight } from "../puzzle/path.ts";
import { locate } from "../puzzle/select.ts";
import type { BoardFinding } from "../report.ts";
import { inputOf } from "../report.ts";

export interface Picture {
  readonly caption: string;
  readonly scene: Scene;
  /** Whether the picture shows the route of a faulty search, and not the right path. */
  readonly isFaulty?: boolean;
  readonly cross?: Cell;
  /** Whether the picture is highlighted as a failing query in a sequence. */
  readonly isMarked?: boolean;
}

export interface Pictures {
  readonly all: readonly Picture[];
  /** The query to look at, with its right path, and the whole of its board. */
  readonly focus: Scene;
  readonly board: Board;
  /** How many queries of the input are not drawn. */
  readonly leftOut: number;
}

const MOST_QUERIES = 6;

function cornersOf(route: readonly Cell[]): Cell[] {
  return route.filter((_, at) => {
    const [before, after] = [route[at - 1], route[at + 1]];
    return !before || !after || (before.row !== after.row && before.col !== after.col);
  });
}

function repeatsOneQuery([{ starts, goals }, ...others]: Input): boolean {
  return others.length === 0 && new Set(starts).size === 1 && new Set(goals).size === 1;
}

export function nameOfQuery(input: Input, position: number, words: Catalogue): string {
  const { board, query } = locate(input, position);
  return words.finding.numbered(query + 1, input.length > 1 ? board + 1 : null);
}

/** What a search with the finding's fault does in place of the right path. */
function ofTrace({ trace }: BoardFinding, input: Input, position: number, { finding: says }: Catalogue): Picture[] {
  if (trace?.route) {
    return [{ caption: says.wrongRoute, scene: sceneAt(input, position, cornersOf(trace.route)), isFaulty: true }];
  }
  if (!trace?.collision) return [];
  const { rival, cell } = trace.collision;
  const scene = sceneAt(input, position, cornersOf(rival), [cell]);
  return [{ caption: rival.length > 0 ? says.rival : says.refusedAt, scene, isFaulty: true, cross: cell }];
}

/** As much of a bad path as can be drawn: up to its first slanting leg, and no further out than the lane around the board. */
function ofBadPath({ badPath }: BoardFinding, input: Input, position: number, { finding: says }: Catalogue): Picture[] {
  if (!badPath?.cell) return [];
  const { rows, cols } = input[locate(input, position).board].board;
  const near = ({ row, col }: Cell): Cell => ({
    row: Math.max(-1, Math.min(rows, row)),
    col: Math.max(-1, Math.min(cols, col)),
  });
  const { cells } = badPath;
  const slant = cells.findIndex((cell, at) => at > 0 && !isStraight(cells[at - 1], cell));
  const path = cells.slice(0, slant < 0 ? undefined : slant).map(near);
  const cross = near(badPath.cell);
  return [{ caption: says.returnedPath, scene: sceneAt(input, position, path, [cross]), isFaulty: true, cross }];
}

/** The caption of a query other than the focus. If the output has stray or missing words, its answer is unknown. */
function verdictOn(
  { expected, actual }: BoardFinding,
  position: number,
  name: string,
  { finding: says }: Catalogue,
): Omit<Picture, "scene"> {
  const answers = actual.map((token) => token.toUpperCase());
  const isInStep = answers.length === expected.length && answers.every((answer) => answer === "YES" || answer === "NO");
  if (!isInStep) return { caption: says.unanswered(name, expected[position]) };
  return answers[position] === expected[position]
    ? { caption: says.answered(name, actual[position]) }
    : { caption: says.alsoWrong(name, actual[position], expected[position]), isMarked: true };
}

/** Undefined if the finding points at no query of its input. */
export function picturesOf(finding: BoardFinding, words: Catalogue): Pictures | undefined {
  const { finding: says } = words;
  const input = inputOf(finding);
  const queries = countQueries(input);
  if (!finding.focus || finding.focus.query >= queries) return undefined;
  const { query: position, path } = finding.focus;
  const focus = sceneAt(input, position, path);
  const common = { focus, board: input[locate(input, position).board].board };
  const traced = [...ofTrace(finding, input, position, words), ...ofBadPath(finding, input, position, words)];
  // A slow board repeats one query, and no one of the copies is to blame.
  if (queries === 1 || finding.rarity === "costly" || (finding.verdict === "TLE" && repeatsOneQuery(input))) {
    const plain = { caption: path ? says.rightPath : says.board, scene: focus };
    return { ...common, all: !path && traced.length > 0 ? traced : [plain, ...traced], leftOut: 0 };
  }

  const drawn = Math.min(queries, MOST_QUERIES);
  const first = Math.max(0, position + 1 - drawn);
  const sequence = Array.from({ length: drawn }, (_, at): Picture => {
    const name = nameOfQuery(input, first + at, words);
    return first + at === position
      ? { caption: says.answeredWrongly(name), scene: focus, isMarked: true }
      : { ...verdictOn(finding, first + at, name, words), scene: sceneAt(input, first + at) };
  });
  return { ...common, all: [...sequence, ...traced], leftOut: queries - drawn };
}
