import type * as english from "../../en/errors/judging.ts";

export const judgeError: typeof english.judgeError = {};
