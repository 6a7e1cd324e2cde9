import { merge } from "../../harness/commands/merge.ts";
import { readReport } from "../../harness/store/report-file.ts";
import type { Options } from "../options.ts";
import { presenting } from "../presenter.ts";

export function run(paths: string[], options: Options): Promise<number> {
  return presenting({ options, solvers: 1, findings: () => true }, async () =>
    merge(paths.map((path) => ({ path, report: readReport(path) }))),
  );
}
