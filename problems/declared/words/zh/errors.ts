import type * as english from "../en/errors.ts";

export const problemError: typeof english.problemError = {};
