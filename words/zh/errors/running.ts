import type * as english from "../../en/errors/running.ts";

export const runError: typeof english.runError = {};
