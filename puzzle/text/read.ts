import { type Board, filledBoard, type Input, type Puzzle, puzzleOf, type Query } from "../board.ts";
import { BOUNDS } from "../rules.ts";
import { Cursor } from "./cursor.ts";
import { InputError, type Line, type OnDeparture, quote, readLines } from "./lines.ts";

/** People take the statement's 999 columns for 1000, so such a board is read, though never held against a program. */
const READABLE_SIDE = 1000;

/** A word or a comment mark first. U+FFFD is what a Chinese title in GBK decodes to. */
const TITLE = /^(?:[#`=*/]|-{2}|[^\d\p{L}]*[\p{L}\ufffd]{2})/u;
const OUTPUT_TITLE = /^\W*(?:(?:sample|example|expected)\s*)?output|^(?:样例)?输出/i;

export interface ReadOptions {
  readonly onDeparture?: OnDeparture;
  readonly maxTile?: number;
}

class Reader {
  private readonly cursor: Cursor;
  private readonly depart: OnDeparture;

  constructor(
    pieces: Iterable<string>,
    private readonly source: string,
    private readonly options: ReadOptions,
  ) {
    this.depart = options.onDeparture ?? (() => {});
    this.cursor = new Cursor(readLines(pieces, this.depart), source, this.depart);
  }

  *puzzles(): Generator<Puzzle> {
    const { cursor } = this;
    this.skipTitles();
    if (!cursor.peek())
      throw new InputError(this.source, 1, "there is no board: expected a line with rows and columns");
    for (let line = cursor.peek(); line && !this.beginsOutput(line); line = cursor.peek()) {
      if (cursor.atLineStart) cursor.beginBoard();
      const [rows, cols] = cursor.take(2, "a board's size");
      if (rows === 0 && cols === 0) return this.expectEnd();
      const board = this.board(rows, cols);
      yield puzzleOf(board, this.queries(board));
    }
    this.depart(cursor.itemLine, 'the closing "0 0" line is missing');
  }

  private skipTitles(): void {
    for (let line = this.cursor.peek(); line && TITLE.test(line.words.join(" ")); line = this.cursor.peek()) {
      this.depart(line.number, `text before the first board: ${quote(line.words)}`);
      this.cursor.skipLine();
    }
  }

  private beginsOutput({ number, words }: Line): boolean {
    if (!OUTPUT_TITLE.test(words.slice(0, 3).join(" ")) && words[0] !== "```") return false;
    this.depart(number, `text after the last board: ${quote(words)}`);
    return true;
  }

  private expectEnd(): void {
    const line = this.cursor.peek();
    if (!line || this.beginsOutput(line)) return;
    const cause = `${quote(line.words)} follows the closing "0 0" of line ${this.cursor.itemLine}: remove one of them`;
    throw new InputError(this.source, line.number, cause);
  }

  private board(rows: number, cols: number): Board {
    const { cursor } = this;
    const tooLarge = `a board of ${rows}×${cols}: rows go from 1 to ${BOUNDS.rows} and columns from 1 to ${BOUNDS.cols}`;
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > READABLE_SIDE) cursor.fail(tooLarge);
    if (cols > BOUNDS.cols) this.depart(cursor.itemLine, tooLarge);
    const board = filledBoard(rows, cols);
    const maxTile = this.options.maxTile ?? BOUNDS.kind;
    for (let row = 0; row < rows; row++) {
      const kinds = cursor.take(cols, `row ${row + 1} of the ${rows}×${cols} board`);
      const high = kinds.find((kind) => kind > maxTile);
      if (high) this.depart(cursor.itemLine, `kind ${high} is above --max-tile ${maxTile}`);
      board.cells.set(kinds, row * cols);
    }
    return board;
  }

  private queries(board: Board): Query[] {
    const { cursor } = this;
    const queries: Query[] = [];
    const atQueryLine = (): boolean => cursor.keptToLines && cursor.atLineStart && cursor.peek()?.words.length === 4;
    if (atQueryLine()) {
      this.depart(cursor.peek()?.number ?? 0, "the line with the number of queries is missing");
      while (atQueryLine()) queries.push(this.query(board, `query ${queries.length + 1}`));
      return queries;
    }
    const [total] = cursor.take(1, "the number of queries");
    if (total < 1 || total > BOUNDS.queries) {
      this.depart(cursor.itemLine, `${total} queries: the statement allows 1 to ${BOUNDS.queries}`);
    }
    while (queries.length < total) queries.push(this.query(board, `query ${queries.length + 1} of ${total}`));
    return queries;
  }

  private query({ rows, cols }: Board, item: string): Query {
    const [r1, c1, r2, c2] = this.cursor.take(4, item);
    const index = (row: number, col: number): number => {
      if (row < 1 || row > rows || col < 1 || col > cols) {
        this.cursor.fail(
          `${item} names row ${row}, column ${col}, which is off the ${rows}×${cols} board (both count from 1)`,
        );
      }
      return (row - 1) * cols + col - 1;
    };
    return [index(r1, c1), index(r2, c2)];
  }
}

/** Reads generously and lazily, so that memory does not grow with the number of boards. */
export function readPuzzles(pieces: Iterable<string>, source: string, options: ReadOptions = {}): Generator<Puzzle> {
  return new Reader(pieces, source, options).puzzles();
}

export function readInput(text: string, source = "input"): Input {
  return [...readPuzzles([text], source)];
}
