import * as v from "valibot";
import { holdInput } from "../../puzzle/text/hold.ts";
import type { Report } from "../model/report.ts";
import { FORMAT, RULES_SCHEMA, readStored, VERDICT_SCHEMA } from "./stored.ts";

// Loose objects, so that a field from a later release of this same format passes through a merge.
const strings = v.array(v.string());
const cell = v.looseObject({ row: v.number(), col: v.number() });

const trace = v.looseObject({
  steps: v.array(
    v.looseObject({
      ...cell.entries,
      direction: v.string(),
      turns: v.number(),
      taken: v.boolean(),
      refusal: v.optional(v.picklist(["marked", "turns", "off-course", "tile", "rule"])),
    }),
  ),
  cutShort: v.boolean(),
  wrongStep: v.optional(v.number()),
  collision: v.optional(v.looseObject({ cell, rival: v.array(cell), rivalTurns: v.number(), rightTurns: v.number() })),
  ending: v.optional(v.picklist(["found", "gave-up", "exhausted"])),
  route: v.optional(v.array(cell)),
  faultyStep: v.optional(v.number()),
});

const finding = v.looseObject({
  verdict: v.picklist(["WA", "TLE", "RE", "MLE", "OLE", "CE"]),
  kind: v.string(),
  signature: v.string(),
  message: v.string(),
  detail: v.optional(v.string()),
  input: v.string(),
  expected: strings,
  actual: strings,
  focus: v.optional(v.looseObject({ query: v.number(), path: v.optional(v.array(cell)) })),
  minimality: v.looseObject({ level: v.picklist(["proved", "local", "partial"]), scope: v.string() }),
  diagnosis: v.nullable(v.looseObject({ fault: v.string(), summary: v.string(), advice: v.string() })),
  facts: strings,
  trace: v.optional(trace),
  unstable: v.optional(v.looseObject({ failed: v.number(), runs: v.number() })),
  file: v.optional(v.string()),
});

const mend = v.looseObject({
  suspects: v.array(
    v.looseObject({
      file: v.string(),
      line: v.number(),
      why: v.string(),
      excerpt: v.looseObject({ firstLine: v.number(), lines: strings }),
    }),
  ),
  patches: v.array(
    v.looseObject({
      diff: v.string(),
      complete: v.boolean(),
      slow: v.boolean(),
      tested: v.string(),
      left: v.optional(v.string()),
    }),
  ),
  editsTried: v.number(),
  stopped: v.optional(v.string()),
});

const result = v.looseObject({
  solver: v.string(),
  verdict: VERDICT_SCHEMA,
  queries: v.number(),
  unchecked: v.optional(v.number()),
  findings: v.array(finding),
  language: v.optional(v.string()),
  reason: v.optional(v.string()),
  tried: v.array(v.looseObject({ what: v.string(), queries: v.number() })),
  notes: strings,
  warnings: strings,
  performance: v.optional(
    v.looseObject({ slowestSeconds: v.number(), peakMb: v.optional(v.number()), growth: v.optional(v.string()) }),
  ),
  proof: v.optional(
    v.looseObject({ scope: v.string(), holds: v.boolean(), queries: v.number(), below: v.optional(v.string()) }),
  ),
  failedCases: v.optional(v.record(v.string(), VERDICT_SCHEMA)),
  uncheckedCases: v.optional(strings),
  mend: v.optional(mend),
  repeat: v.optional(v.string()),
});

const change = v.looseObject({
  solver: v.string(),
  status: v.picklist(["newly-failing", "fixed", "unchanged", "new", "gone", "not-run"]),
  regression: v.boolean(),
  broken: strings,
  mended: strings,
  unseen: strings,
  unchecked: v.optional(strings),
});

const SCHEMA = v.looseObject({
  format: v.literal(FORMAT),
  command: v.string(),
  seed: v.number(),
  rules: RULES_SCHEMA,
  results: v.array(result),
  notes: strings,
  interrupted: v.optional(v.boolean()),
  cases: v.optional(v.array(v.looseObject({ id: v.string(), name: v.string() }))),
  changes: v.optional(v.array(change)),
  shard: v.optional(v.looseObject({ index: v.number(), count: v.number(), run: v.string(), solvers: strings })),
});

export function readReport(path: string): Report {
  const report = readStored(path, "report", SCHEMA);
  // Reports draw each input, so one that cannot be read is named here, with its file.
  for (const { solver, findings } of report.results)
    for (const { input } of findings) holdInput([input], `${path}, an input of ${solver}`);
  return report;
}
