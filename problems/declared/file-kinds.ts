// The files by which a problem is known.

/** Notepad may have added its own ending. */
export const SPEC = /\.linkdiff(?:\.txt)?$/i;
export const STATEMENT = /\.(?:txt|md|markdown|html?)$/i;
export const POINTS = /^points\.ya?ml(?:\.txt)?$/i;
export const TESTS_FOLDER = /^(?:tests?|data|testdata)$/i;
export const CPH = /\.prob$/i;
export const NAMED_STATEMENT = /^(?:statement|题面)\./i;
