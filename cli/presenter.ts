import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Observer } from "../harness/model/observer.ts";
import type { Finding, Report } from "../harness/model/report.ts";
import { readPackageFile } from "../harness/package-files.ts";
import type { Corpus } from "../harness/store/corpus.ts";
import { causeOf } from "../puzzle/user-error.ts";
import { renderJson } from "../reports/json.ts";
import { oneLine } from "../reports/plain-text.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import { fitsTerminal, renderFinding, renderNotice } from "../reports/terminal/finding.ts";
import { renderSummary } from "../reports/terminal/summary.ts";
import { EXIT, exitStatusOf } from "./exit-status.ts";
import type { Options } from "./options.ts";
import { paint } from "./paint.ts";
import { Progress } from "./progress.ts";
import { ifOutputCloses, print } from "./streams.ts";

export interface Presentation {
  readonly options: Options;
  readonly solvers: number;
  /** Where findings are saved, if anywhere. */
  readonly corpus?: Corpus;
  /** `live` draws each finding as it is made; `after` draws them below the table; a test draws only some, above it. */
  readonly findings: "live" | "after" | ((report: Report, solver: string) => boolean);
  repeat?(solver: string): string;
  /** The `fix` command for a finding, if that can take it on. */
  fix?(solver: string, finding: Finding): string | undefined;
}

/** Shows a command's progress and findings, and then its report in every form that was asked for. */
export class Presenter implements Observer {
  private readonly bar: Progress;
  private readonly seen = new Set<Finding>();
  private readonly problems = new Set<string>();
  private readonly largeInputs = new Map<string, string>();

  constructor(private readonly presentation: Presentation) {
    this.bar = new Progress(presentation.solvers);
    ifOutputCloses(EXIT.pipeClosed);
  }

  readonly progress = (solver: string, title: string, queries: number): void => this.bar.update(solver, title, queries);
  readonly done = (): void => this.bar.oneDone();

  readonly shrunk = (solver: string, finding: Finding): void => {
    const { findings, options } = this.presentation;
    if (findings === "live" && !options.json) this.bar.aside(() => void print(renderNotice(solver, finding, paint)));
  };

  readonly finding = async (solver: string, finding: Finding): Promise<void> => {
    const { corpus, options, findings } = this.presentation;
    this.seen.add(finding);
    if (corpus && finding.verdict !== "CE") {
      // A corpus that cannot be written must not cost the user the finding.
      finding.file = await corpus
        .save(solver, finding)
        .catch((error: unknown) => void this.problems.add(`Warning: ${causeOf(error)}`));
    }
    if (findings === "live" && !options.json) this.bar.aside(() => void print(`${this.draw(solver, finding)}\n`));
  };

  /** Gives the exit status. */
  async present(report: Report): Promise<number> {
    const { options, findings, repeat } = this.presentation;
    this.bar.end();
    for (const result of report.results) {
      result.repeat ??= repeat?.(result.solver);
      for (const finding of result.findings) if (!this.seen.has(finding)) await this.finding(result.solver, finding);
    }
    report.notes.push(...this.problems);
    const unwritten = await this.writeFiles(report);
    const status = unwritten.length > 0 && !report.interrupted ? EXIT.notJudged : exitStatusOf(report);
    ifOutputCloses(status);

    const drawn = (wanted: (solver: string) => boolean): string[] =>
      report.results
        .filter(({ solver }) => wanted(solver))
        .flatMap((result) => result.findings.map((finding) => this.draw(result.solver, finding, result.repeat)));
    if (options.json) await print(renderJson(report));
    else if (findings === "after") await print([renderSummary(report, paint), ...drawn(() => true)].join("\n"));
    else
      await print(
        [...drawn((solver) => findings !== "live" && findings(report, solver)), renderSummary(report, paint)].join(
          "\n",
        ),
      );
    for (const cause of unwritten) process.stderr.write(`linkdiff: ${oneLine(cause)}\n`);
    return status;
  }

  /** For work that ends with no report. */
  abandon(): void {
    this.bar.end();
  }

  private draw(solver: string, finding: Finding, repeat = this.presentation.repeat?.(solver)): string {
    const file = finding.file ?? (fitsTerminal(finding) ? undefined : this.keep(finding.input));
    return renderFinding(
      solver,
      { ...finding, file },
      { repeat, fix: this.presentation.fix?.(solver, finding) },
      paint,
    );
  }

  /** A large input goes to a file even when there is no corpus. */
  private keep(input: string): string | undefined {
    try {
      const file = this.largeInputs.get(input) ?? join(mkdtempSync(join(tmpdir(), "linkdiff-")), "finding.in");
      writeFileSync(file, input);
      this.largeInputs.set(input, file);
      return file;
    } catch (error) {
      this.problems.add(`Warning: cannot save a large input (${causeOf(error)}); --json prints it.`);
      return undefined;
    }
  }

  /** Gives the causes of any failures. One file that cannot be written costs none of the others. */
  private async writeFiles(report: Report): Promise<string[]> {
    const causes: string[] = [];
    for (const { name, load } of FILE_FORMATS) {
      const path: unknown = this.presentation.options[name as keyof Options];
      if (typeof path !== "string") continue;
      const [render, { writeWhole }] = await Promise.all([load(), import("../harness/store/stored.ts")]);
      await writeWhole(
        path,
        render(report, (asset) => readPackageFile(`assets/${asset}`)),
      ).catch((error: unknown) => causes.push(causeOf(error)));
    }
    return causes;
  }
}

/** Does the work with a presenter as its observer, and presents the report. */
export async function presenting(
  presentation: Presentation,
  work: (observer: Observer) => Promise<Report>,
): Promise<number> {
  const presenter = new Presenter(presentation);
  return presenter.present(await work(presenter).finally(() => presenter.abandon()));
}
