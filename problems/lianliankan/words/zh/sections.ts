// The puzzle's sentences. A section may share its name with one of the common ones, which it then adds to.
export { builtIn } from "./built-in.ts";
export { edit } from "./edit.ts";
export { evidence } from "./evidence.ts";
export { fault } from "./fault.ts";
export { caveat, finding } from "./finding.ts";
export { grade } from "./grade.ts";
export { hint } from "./hint.ts";
export { page, solution, step } from "./page.ts";
export { mend, note, report } from "./report.ts";
export { fitted, scope, test, tried } from "./search.ts";
export { variant } from "./variant.ts";
