import type * as english from "../../en/errors/spec.ts";

export const specError: typeof english.specError = {};
