import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Observer } from "../harness/model/observer.ts";
import type { Finding, Report, Suspect } from "../harness/model/report.ts";
import { readAsset } from "../harness/package-files.ts";
import type { Problem } from "../harness/problem.ts";
import type { Corpus } from "../harness/store/corpus.ts";
import { isShort } from "../reports/inputs.ts";
import { renderReportJson } from "../reports/json.ts";
import { forPeople } from "../reports/outline.ts";
import { oneLine } from "../reports/plain-text.ts";
import { type Asset, FILE_FORMATS } from "../reports/registry.ts";
import { renderFinding } from "../reports/terminal/finding.ts";
import { indent, paragraphs, type Style, wrap } from "../reports/terminal/layout.ts";
import { renderPromising } from "../reports/terminal/mend.ts";
import { renderSummary } from "../reports/terminal/summary.ts";
import type { View } from "../reports/view.ts";
import { causeOf } from "../text/user-error.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { phrase, type Text, TextSet, worded } from "../words/phrase.ts";
import { EXIT, exitStatusOf } from "./exit-status.ts";
import { suggested } from "./language.ts";
import type { Options } from "./options.ts";
import { viewOf } from "./problem.ts";
import { Progress } from "./progress.ts";
import { complain, ifOutputCloses, print } from "./streams.ts";
import { styleOf } from "./style.ts";

export interface Presentation {
  readonly problem: Pick<Problem, "about">;
  readonly options: Options;
  readonly solvers: number;
  /** Where findings are saved, if anywhere. */
  readonly corpus?: Corpus;
  /**
   * `live` draws each ordinary finding as it is made, and the rest above the table. `after` draws them below the
   * table. A function picks the solvers whose findings are drawn above it.
   */
  readonly findings: "live" | "after" | ((report: Report, solver: string) => boolean);
  repeat?(solver: string): string;
  /** The `fix` command for a finding, if `fix` can work on that finding. */
  fix?(solver: string, finding: Finding): string | undefined;
  /** Writes what the command has besides the formats that were asked for, and gives the note that says so. */
  write?(report: Report, words: Catalogue, view: View, asset: Asset): Promise<Text>;
}

/** Shows a command's progress and findings, and then its report in every form that was asked for. */
class Presenter implements Observer {
  private readonly bar: Progress;
  private readonly seen = new Set<Finding>();
  private readonly drawn = new Set<Finding>();
  private readonly notes = new TextSet();
  private readonly largeInputs = new Map<string, string>();

  constructor(
    private readonly presentation: Presentation,
    private readonly style: Style,
    private readonly view: View,
  ) {
    this.bar = new Progress(presentation.solvers);
    ifOutputCloses(EXIT.pipeClosed);
    const opening = presentation.options.json ? undefined : view.opening?.(style.words);
    if (opening) this.show(paragraphs([...wrap(opening.label), ...indent(opening.texts.map(oneLine))]));
  }

  readonly progress = (solver: string, title: Text, queries: number): void => this.bar.update(solver, title, queries);
  readonly done = (): void => this.bar.oneDone();

  readonly shrinking = (solver: string, example: Text): void => {
    const { words } = this.style;
    this.notify(words.report.shrinking(solver, worded(example, words)));
  };

  readonly shrunk = (solver: string, finding: Finding): void => {
    const { words } = this.style;
    if (finding.rarity === "ordinary") this.notify(words.report.notice(solver, worded(finding.size ?? "", words)));
  };

  readonly promising = (suspect: Suspect, diff: string): void => {
    if (this.isLive) this.show(renderPromising(suspect, diff, this.style));
  };

  readonly finding = async (solver: string, finding: Finding): Promise<void> => {
    const { words } = this.style;
    await this.save(solver, finding);
    if (finding.rarity !== "ordinary")
      this.notify(words.report.heldBack(solver, finding.verdict, worded(finding.size ?? "", words)));
    else if (this.isLive) this.show(this.draw(solver, finding));
  };

  /** Gives the exit status. */
  async present(report: Report): Promise<number> {
    const { options, repeat } = this.presentation;
    this.bar.end();
    for (const result of report.results) {
      result.repeat ??= repeat?.(result.solver);
      for (const finding of result.findings) if (!this.seen.has(finding)) await this.save(result.solver, finding);
    }
    report.notes.push(...this.notes);
    // The JSON is the same in every language, so only what people read keeps --lang.
    const results = report.results.map((one) => ({ ...one, repeat: one.repeat && suggested(one.repeat) }));
    const unwritten = await this.writeFiles({ ...report, results });
    const status = unwritten.length > 0 && !report.interrupted ? EXIT.notJudged : exitStatusOf(report);
    ifOutputCloses(status);

    await print(options.json ? renderReportJson(report) : this.remainder(forPeople(report)));
    for (const cause of unwritten) complain(cause);
    return status;
  }

  /** For work that ends with no report. */
  abandon(): void {
    this.bar.end();
  }

  private get isLive(): boolean {
    return this.presentation.findings === "live" && !this.presentation.options.json;
  }

  private show(text: string): void {
    this.bar.erase();
    void print(`${text}\n`);
  }

  private notify(notice: string): void {
    if (this.isLive) this.show(`${this.style.paint.dim(wrap(notice).join("\n"))}\n`);
  }

  private async save(solver: string, finding: Finding): Promise<void> {
    const { corpus } = this.presentation;
    this.seen.add(finding);
    if (!corpus || finding.verdict === "CE" || finding.assumed.length > 0) return;
    // A corpus that cannot be written must not cost the user the finding.
    finding.file = await corpus
      .save(solver, finding)
      .catch((error: unknown) => void this.notes.add(phrase.note.warning(causeOf(error))));
  }

  /** The findings that are still to be drawn, and the summary. */
  private remainder(report: Report): string {
    const { findings } = this.presentation;
    const drawn = report.results
      .filter(({ solver }) => typeof findings === "string" || findings(report, solver))
      .flatMap(({ solver, findings, repeat }) =>
        findings.filter((finding) => !this.drawn.has(finding)).map((finding) => this.draw(solver, finding, repeat)),
      );
    const summary = renderSummary(
      { ...report, notes: [...new TextSet([...report.notes, ...this.notes])] },
      this.style,
      this.view,
    );
    return (findings === "after" ? [summary, ...drawn] : [...drawn, summary]).join("\n");
  }

  private draw(solver: string, finding: Finding, repeat = this.presentation.repeat?.(solver)): string {
    this.drawn.add(finding);
    const file = finding.file ?? (isShort(finding) ? undefined : this.keep(finding.input));
    const fix = this.presentation.fix?.(solver, finding);
    return renderFinding(
      solver,
      { ...finding, file },
      { repeat: repeat && suggested(repeat), fix: fix && suggested(fix) },
      this.style,
      this.view,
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
      this.notes.add(phrase.note.unsaved(causeOf(error)));
      return undefined;
    }
  }

  /** Gives the causes of any failures. One file that cannot be written costs none of the others. */
  private async writeFiles(report: Report): Promise<Text[]> {
    const { words } = this.style;
    const causes: Text[] = [];
    const failed = (error: unknown): void => void causes.push(causeOf(error));
    await this.presentation.write?.(report, words, this.view, readAsset).then((note) => this.notes.add(note), failed);
    for (const { name, load } of FILE_FORMATS) {
      const path: unknown = this.presentation.options[name as keyof Options];
      if (typeof path !== "string") continue;
      const { replacedAt, writeWhole } = await import("../harness/store/write-whole.ts");
      if (report.interrupted && replacedAt(path)?.size) this.notes.add(phrase.note.keptEarlier(path));
      else await writeWhole(path, (await load())(report, words, this.view, readAsset)).catch(failed);
    }
    return causes;
  }
}

/** Does the work with a presenter as its observer, and presents the report. */
export async function presenting(
  presentation: Presentation,
  work: (observer: Observer) => Promise<Report>,
): Promise<number> {
  const presenter = new Presenter(
    presentation,
    styleOf(presentation.options),
    await viewOf(presentation.problem.about),
  );
  return presenter.present(await work(presenter).finally(() => presenter.abandon()));
}
