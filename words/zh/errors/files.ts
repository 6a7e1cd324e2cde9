import type * as english from "../../en/errors/files.ts";

export const fileError: typeof english.fileError = {};
