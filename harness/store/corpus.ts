import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import pLimit from "p-limit";
import * as v from "valibot";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { COST } from "../model/input.ts";
import type { Finding } from "../model/report.ts";
import type { Session } from "../session/session.ts";
import { liesIn, namesIn, plainFile } from "./folder.ts";
import { FORMAT, readStored } from "./stored.ts";
import { type TestCase, withoutRepeats } from "./test-case.ts";
import { readInputFile } from "./text-files.ts";
import { writeWhole } from "./write-whole.ts";

/** The subfolder that holds a folder for each problem but the built-in one. */
const BY_PROBLEM = "by-problem";
const NOTES_SCHEMA = v.object({
  format: v.literal(FORMAT),
  /** Absent for the built-in problem. */
  problem: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  solver: v.string(),
  verdict: v.string(),
  kind: v.string(),
  fault: v.nullable(v.string()),
});

/** The files beside a stored input. */
export interface StoredCase {
  /** Our notes and the rules that they record. A case that the user put there has none. */
  readonly notes?: { readonly path: string; readonly rules?: unknown };
  readonly answerFile?: string;
}

/** A folder of plain `.in` and `.ans` files, with our notes beside them in `.json`. Nothing in it is ever replaced or deleted. */
export class Corpus<Case = unknown> {
  private readonly oneAtATime = pLimit(1);
  private readonly folder: string;

  /** The built-in problem's cases lie in `root` itself, and each other problem's in a folder of its own below it. */
  constructor(
    private readonly root: string,
    private readonly session: Pick<Session<Case>, "problem" | "settings" | "notes">,
  ) {
    const { storedAs } = session.problem;
    this.folder = storedAs === undefined ? root : join(root, BY_PROBLEM, storedAs);
  }

  /** The cases that hold under this run's rules and bounds. */
  load(): TestCase<Case>[] {
    const { notes, settings } = this.session;
    const cases: TestCase<Case>[] = [];
    let foreign = 0;
    for (const file of this.inputFiles()) {
      try {
        const found = this.read(file);
        if (!found) foreign++;
        else if (settings.large || !found.large) cases.push(found);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        notes.add(phrase.note.badCase(join(this.folder, file), error.text));
      }
    }
    if (foreign > 0) notes.add(phrase.note.foreignCases(foreign));
    return withoutRepeats(cases);
  }

  contains(path: string): boolean {
    return liesIn(path, this.root);
  }

  /** Gives the path of the saved input. */
  save(solver: string, finding: Finding): Promise<string> {
    return this.oneAtATime(() => this.write(solver, finding));
  }

  private async write(solver: string, { input: text, verdict, kind, diagnosis, printed }: Finding): Promise<string> {
    const { problem } = this.session;
    const input = problem.parse([text], phrase.fileError.findingInput);
    const id = problem.idOf(input);
    let name = id;
    // If a damaged file has taken the name, leave that file alone and number the new one.
    for (let copy = 2; existsSync(join(this.folder, `${name}.in`)) && !this.holds(name, id); copy++)
      name = `${id}-${copy}`;
    const stem = join(this.folder, name);
    if (existsSync(`${stem}.in`)) return `${stem}.in`;
    const notes: v.InferOutput<typeof NOTES_SCHEMA> = {
      format: FORMAT,
      problem: problem.storedAs,
      rules: problem.rules,
      solver,
      verdict,
      kind,
      fault: diagnosis?.fault ?? null,
    };
    // The input is written last, so that no other run ever sees the case without its notes.
    if (!existsSync(`${stem}.json`)) await writeWhole(`${stem}.json`, `${JSON.stringify(notes, null, 2)}\n`);
    const answer = problem.answer ? `${problem.tokens(problem.answer(input)).join("\n")}\n` : printed?.expected;
    if (answer !== undefined && !existsSync(`${stem}.ans`)) await writeWhole(`${stem}.ans`, answer);
    await writeWhole(`${stem}.in`, text);
    return `${stem}.in`;
  }

  private holds(name: string, id: string): boolean {
    try {
      return this.read(`${name}.in`)?.id === id;
    } catch {
      return false;
    }
  }

  private inputFiles(): string[] {
    try {
      return namesIn(this.folder).filter((name) => /\.in$/i.test(name) && !name.startsWith(BY_PROBLEM + sep));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
      throw new UserError(phrase.fileError.cannotReadCorpus(this.folder, causeOf(error)));
    }
  }

  private read(file: string): TestCase<Case> | undefined {
    const { problem } = this.session;
    const name = file.slice(0, -".in".length);
    const [notesFile, answerFile] = [".json", ".ans"].map((ending) => join(this.folder, name + ending));
    const notes = existsSync(notesFile) ? readStored(plainFile(notesFile), "corpus note", NOTES_SCHEMA) : undefined;
    if (notes && notes.problem !== problem.storedAs) return undefined;
    const given = readInputFile(problem, plainFile(join(this.folder, file)));
    const stored = {
      notes: notes && { path: notesFile, rules: notes.rules },
      answerFile: existsSync(answerFile) ? answerFile : undefined,
    };
    const input = problem.reopen ? problem.reopen(given, stored) : given;
    if (!input) return undefined;
    const isStressTest = (notes?.verdict === "TLE" || notes?.verdict === "MLE") && problem.size(input).isHeavy;
    return {
      id: problem.idOf(input),
      name: `corpus/${name}`,
      input,
      isFromCorpus: true,
      large: isStressTest || input.some((one) => problem.size([one]).cost > COST.large),
    };
  }
}
