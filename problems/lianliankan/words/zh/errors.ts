import type * as english from "../en/errors.ts";

export const boardError: typeof english.boardError = {};
