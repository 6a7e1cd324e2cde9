// Small programs in C, made from one right search.
import { readFileSync } from "node:fs";
import { fixture } from "./cli.ts";

export const LINK = readFileSync(fixture("submissions/link.h"), "utf8");
export const answering = (answer) => `#include <stdio.h>\n${LINK}\nint main(void) { EACH_QUERY(${answer}) }\n`;
export const RIGHT = answering("SAY");
/** Few cases have 256 rows, so few time limits are waited out. */
export const HANGS_RARELY = answering("for (volatile int spin = 0; n == 256;) spin++; SAY");
export const failsWhen = (condition) => answering(`if (${condition}) puts("NO"); else SAY`);
