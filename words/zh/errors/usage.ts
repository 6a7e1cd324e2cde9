import type * as english from "../../en/errors/usage.ts";

export const usage: typeof english.usage = {};
