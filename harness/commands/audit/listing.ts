// Builds the parts of the report that both kinds of audit have.

import type { Text } from "../../../words/phrase.ts";
import type { Addition, AuditReport } from "../../model/audit-report.ts";
import type { Batch } from "../../model/batch.ts";

export function additionOf(
  { name, batch }: { name: string; batch: Batch },
  catches: string[],
  reaches: Text[] = [],
): Addition {
  const { problem, answer = new Uint8Array() } = batch;
  return {
    name,
    catches,
    reaches,
    input: Buffer.from(batch.text()).toString(),
    size: problem.describeSize(batch.input()),
    expected: problem.tokens(answer),
    output: problem.printAnswer(answer),
  };
}

/** `caught` gives the test that catches each solver. */
export function catchesByTest(
  tests: readonly { file: string }[],
  solvers: readonly string[],
  caught: ReadonlyMap<string, string>,
): AuditReport["catches"] {
  return tests.flatMap(({ file }) => {
    const own = solvers.filter((name) => caught.get(name) === file);
    return own.length > 0 ? { file, solvers: own } : [];
  });
}
