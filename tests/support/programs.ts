// Small programs in C, made from one right search.
import { readFileSync } from "node:fs";
import { fixture } from "./cli.ts";

export const LINK = readFileSync(fixture("submissions/link.h"), "utf8");
export const answering = (answer) => `#include <stdio.h>\n${LINK}\nint main(void) { EACH_QUERY(${answer}) }\n`;
export const RIGHT = answering("SAY");
export const failsWhen = (condition) => answering(`if (${condition}) puts("NO"); else SAY`);
