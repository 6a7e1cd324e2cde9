// The folder that `grade` writes.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { startOf } from "../harness/store/text-files.ts";
import { writeFolder } from "../harness/store/write-folder.ts";
import { replacedAt } from "../harness/store/write-whole.ts";
import { gradeSorts, isPageOfStudent, PAGES } from "../reports/grade-files.ts";
import type { ReportFile } from "../reports/registry.ts";
import { phrase, type Text } from "../words/phrase.ts";
import { type Output, outputOf } from "./outputs.ts";

export class MarksFolder {
  readonly outputs: Output[];

  /** `students` covers all the shards. `roster` also lists the students that --exclude left out. */
  constructor(
    private readonly folder: string,
    students: readonly string[],
    private readonly roster: () => Promise<readonly string[]>,
    problems: readonly string[] = [],
  ) {
    this.outputs = gradeSorts(students, problems).map(([path, sort]) => outputOf(join(folder, path), sort));
  }

  /** Gives the note that says what became of the marks, which is `written` if they were. */
  async write(files: readonly ReportFile[], isInterrupted: boolean, written: (folder: string) => Text): Promise<Text> {
    const [{ folder }, stale] = [this, await this.pagesOfOthers()];
    const replaces = stale.length > 0 || files.some(([path]) => replacedAt(join(folder, path)));
    if (isInterrupted && replaces) return phrase.note.keptEarlier(folder);
    await writeFolder(folder, files, stale);
    return written(folder);
  }

  /** The pages of students who are no longer in the class. */
  private async pagesOfOthers(): Promise<string[]> {
    const pages = join(this.folder, PAGES);
    const written = new Set(this.outputs.map(({ path }) => path));
    const others = (existsSync(pages) ? readdirSync(pages, { withFileTypes: true }) : [])
      .filter((entry) => entry.isFile() && !written.has(join(pages, entry.name)))
      .filter(({ name }) => isPageOfStudent(name, startOf(join(pages, name))))
      .map(({ name }) => `${PAGES}/${name}`);
    const leftOut = others.length > 0 ? gradeSorts(await this.roster()).map(([path]) => path) : [];
    return others.filter((path) => !leftOut.includes(path));
  }
}
