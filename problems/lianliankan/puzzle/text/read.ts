import { InputError, quote } from "../../../../text/input-error.ts";
import { type Line, type OnDeparture, readLines } from "../../../../text/lines.ts";
import { spansOf } from "../../../../text/spans.ts";
import { type Phrase, phrase, type Text } from "../../../../words/phrase.ts";
import { type Board, filledBoard, type Input, type Puzzle, puzzleOf, type Query } from "../board.ts";
import { BOUNDS } from "../rules.ts";
import { Cursor } from "./cursor.ts";

const { boardError } = phrase;

/** People take the statement's 999 columns for 1000, so such a board is read, though never held against a program. */
const READABLE_SIDE = 1000;

const PART_QUERIES = 4096;

/** A title begins with a word or a comment mark. One in an unknown encoding decodes to U+FFFD. */
const TITLE = /^(?:[#`=*/]|-{2}|[^\d\p{L}]*[\p{L}\ufffd]{2})/u;
const OUTPUT_TITLE = /^\W*(?:(?:sample|example|expected)\s*)?output|^(?:样例)?输出/i;

interface ReadOptions {
  readonly onDeparture?: OnDeparture;
  readonly maxTile?: number;
}

class Reader {
  private readonly cursor: Cursor;
  private readonly depart: OnDeparture;

  constructor(
    lines: Iterator<Line, undefined>,
    private readonly source: Text,
    private readonly options: ReadOptions,
  ) {
    this.depart = options.onDeparture ?? (() => {});
    this.cursor = new Cursor(lines, source, this.depart);
  }

  *parts(): Generator<Puzzle> {
    const { cursor } = this;
    this.skipTitles();
    if (!cursor.peek()) throw new InputError(this.source, 1, boardError.noBoard);
    for (let line = cursor.peek(); line && !this.beginsOutput(line); line = cursor.peek()) {
      if (cursor.atLineStart) cursor.beginBoard();
      const [rows, cols] = cursor.take(2, boardError.sizeItem);
      if (rows === 0 && cols === 0) return this.expectEnd();
      const board = this.board(rows, cols);
      let part: Query[] = [];
      for (const query of this.queries(board)) {
        if (part.length === PART_QUERIES) {
          yield puzzleOf(board, part);
          part = [];
        }
        part.push(query);
      }
      yield puzzleOf(board, part);
    }
    this.depart(cursor.itemLine, boardError.noClosingLine);
  }

  private skipTitles(): void {
    for (let line = this.cursor.peek(); line && TITLE.test(line.words.join(" ")); line = this.cursor.peek()) {
      this.depart(line.number, boardError.textBefore(quote(line.words)));
      this.cursor.skipLine();
    }
  }

  private beginsOutput({ number, words }: Line): boolean {
    if (!OUTPUT_TITLE.test(words.slice(0, 3).join(" ")) && words[0] !== "```") return false;
    this.depart(number, boardError.textAfter(quote(words)));
    return true;
  }

  private expectEnd(): void {
    const line = this.cursor.peek();
    if (!line || this.beginsOutput(line)) return;
    const cause = boardError.afterClosingLine(quote(line.words), this.cursor.itemLine);
    throw new InputError(this.source, line.number, cause);
  }

  private board(rows: number, cols: number): Board {
    const { cursor } = this;
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > READABLE_SIDE) cursor.fail(boardError.badSize(rows, cols));
    if (cols > BOUNDS.cols) this.depart(cursor.itemLine, boardError.badSize(rows, cols));
    const board = filledBoard(rows, cols);
    const maxTile = this.options.maxTile ?? BOUNDS.kind;
    for (let row = 0; row < rows; row++) {
      const kinds = cursor.take(cols, boardError.rowItem(row + 1, rows, cols));
      const high = kinds.find((kind) => kind > maxTile);
      if (high) this.depart(cursor.itemLine, boardError.badKind(high, maxTile));
      board.cells.set(kinds, row * cols);
    }
    return board;
  }

  private *queries(board: Board): Generator<Query> {
    const { cursor } = this;
    const atQueryLine = (): boolean =>
      cursor.hasOneItemPerLine && cursor.atLineStart && cursor.peek()?.words.length === 4;
    if (atQueryLine()) {
      this.depart(cursor.peek()?.number ?? 0, boardError.noQueryCount);
      for (let at = 1; atQueryLine(); at++) yield this.query(board, boardError.queryItem(at, null));
      return;
    }
    const [total] = cursor.take(1, boardError.countItem);
    if (total < 1 || total > BOUNDS.queries) {
      this.depart(cursor.itemLine, boardError.badQueryCount(total));
    }
    for (let at = 1; at <= total; at++) yield this.query(board, boardError.queryItem(at, total));
  }

  private query({ rows, cols }: Board, item: Phrase): Query {
    const [r1, c1, r2, c2] = this.cursor.take(4, item);
    const index = (row: number, col: number): number => {
      if (row < 1 || row > rows || col < 1 || col > cols) {
        this.cursor.fail(boardError.badCell(item, row, col, rows, cols));
      }
      return (row - 1) * cols + col - 1;
    };
    return [index(r1, c1), index(r2, c2)];
  }
}

/**
 * Accepts loose layouts, and reads lazily so that memory does not grow with the text.
 * A board with very many queries comes in several parts, which share one `board` object.
 */
export function* readParts(pieces: Iterable<string>, source: Text, options: ReadOptions = {}): Generator<Puzzle> {
  const lines = readLines(spansOf(pieces, source), options.onDeparture ?? (() => {}));
  try {
    yield* new Reader(lines, source, options).parts();
  } finally {
    // This closes the file behind a text that was not read to its end. Windows cannot remove an open one.
    lines.return(undefined);
  }
}

export function joinParts(parts: Iterable<Puzzle>): Input {
  const input: { board: Board; starts: number[]; goals: number[] }[] = [];
  for (const { board, starts, goals } of parts) {
    const last = input.at(-1);
    if (last?.board === board) {
      last.starts.push(...starts);
      last.goals.push(...goals);
    } else input.push({ board, starts: [...starts], goals: [...goals] });
  }
  return input;
}

export function readInput(text: string, source = "input"): Input {
  return joinParts(readParts([text], source));
}
