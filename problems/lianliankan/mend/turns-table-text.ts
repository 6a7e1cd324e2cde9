// The source text of a table of fewest turns, in each language. An entry of 9 means that the cell is not yet reached.

/** A table of the fewest turns with which each cell was reached in each direction. */
export interface TurnsTable {
  /** Lines to put among the globals. */
  readonly declaration: readonly string[];
  /** A line that the top of the file needs, unless the pattern is found. */
  readonly include?: readonly [line: string, present: RegExp];
  reset(rows?: string, cols?: string): string[];
  read(row: string, col: string, direction: string): string;
  write(row: string, col: string, direction: string, turns: string): string;
}

type TableNamed = (name: string) => TurnsTable;

const cpp: TableNamed = (name) => ({
  declaration: [`char ${name}[1003][1003][4];`],
  include: ["#include <string.h>", /<(?:string\.h|cstring|bits\/stdc\+\+\.h)>/],
  reset: (rows) => [`memset(${name}, 9, ${rows ? `(${rows} + 2) * sizeof(${name}[0])` : `sizeof(${name})`})`],
  read: (row, col, direction) => `${name}[${row}][${col}][${direction}]`,
  write: (row, col, direction, turns) => `${name}[${row}][${col}][${direction}] = ${turns}`,
});

const java: TableNamed = (name) => ({
  declaration: [`static byte[][][] ${name};`],
  reset: (rows = "1000", cols = "1000") => [
    `${name} = new byte[4][${rows} + 2][${cols} + 2]`,
    `for (byte[][] plane : ${name}) for (byte[] cells : plane) java.util.Arrays.fill(cells, (byte) 9)`,
  ],
  read: (row, col, direction) => `${name}[${direction}][${row}][${col}]`,
  write: (row, col, direction, turns) => `${name}[${direction}][${row}][${col}] = (byte) ${turns}`,
});

const javascript: TableNamed = (name) => ({
  declaration: [`const ${name} = new Map();`],
  reset: () => [`${name}.clear()`],
  read: (row, col, direction) => `(${name}.get((${row} * 1024 + ${col}) * 4 + (${direction})) ?? 9)`,
  write: (row, col, direction, turns) => `${name}.set((${row} * 1024 + ${col}) * 4 + (${direction}), ${turns})`,
});

const python: TableNamed = (name) => ({
  declaration: [`${name} = {}`],
  reset: () => [`${name}.clear()`],
  read: (row, col, direction) => `${name}.get((${row}, ${col}, ${direction}), 9)`,
  write: (row, col, direction, turns) => `${name}[${row}, ${col}, ${direction}] = ${turns}`,
});

/** By `Grammar.wasm`, so C has the table of C++. */
export const TURNS_TABLES: Readonly<Record<string, TableNamed | undefined>> = {
  cpp,
  java,
  javascript,
  typescript: javascript,
  python,
};
