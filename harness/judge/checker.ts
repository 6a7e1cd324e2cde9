// The user's checker, which judges an output where several answers are right.

import { lstatSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import type { Call, Reply, Tool } from "../model/solver.ts";
import { system } from "../run/process/this-system.ts";
import type { Checker, CheckerResult } from "../session/session.ts";

interface Convention {
  /**
   * The paths that the checker gets as arguments, where "" is the folder itself. An ICPC checker reads the output from
   * standard input.
   */
  readonly files: readonly string[];
  readonly right: number;
  /** Any other status means that the checker itself, or the reference, has failed. */
  readonly wrong: readonly number[];
}

/** What the checker said of a right answer that it accepts under no convention. */
interface Refusal {
  readonly refusal: Text;
}

const ICPC: Convention = { files: ["input", "answer", ""], right: 42, wrong: [43] };
/** testlib's exit statuses for a wrong answer, a wrong format, extra output, partial points and an early end. */
const TESTLIB: Convention = { files: ["input", "output", "answer"], right: 0, wrong: [1, 2, 4, 7, 8] };
const FEEDBACK = "judgemessage.txt";
const NONSENSE = Buffer.from("linkdiff -987654321 nonsense\n");

/** A folder for the three files, with a command that reads them there. */
interface Workspace {
  readonly folder: string;
  readonly convention: Convention;
  readonly call: Call;
}

export class ProgramChecker implements Checker {
  readonly name: string;
  private convention: Promise<Convention | Refusal> | undefined;
  private readonly workspaces: Workspace[] = [];
  private readonly idle = new Set<Workspace>();

  /**
   * The checker's convention is detected on the sample, or else on the first input that reveals it. `flags` are an ICPC
   * package's arguments for the checker.
   */
  constructor(
    private readonly tool: Tool,
    private readonly sample: { readonly input: Uint8Array; readonly answer: Uint8Array } | undefined,
    private readonly flags: readonly string[] = [],
  ) {
    this.name = tool.name;
  }

  async rule(input: Uint8Array, output: Uint8Array, answer: Uint8Array): Promise<CheckerResult> {
    const learning = this.convention ?? this.calibrate(this.sample ?? { input, answer });
    this.convention = learning;
    const convention = await learning;
    if ("refusal" in convention) {
      if (this.sample) throw new UserError(phrase.judgeError.checkerRefuses(this.name, convention.refusal));
      // It may be the reference that is wrong on this input.
      this.convention = undefined;
      return { words: convention.refusal, seconds: 0 };
    }
    const { code = -1, words, cpuSeconds: seconds } = await this.reply(convention, input, output, answer);
    return {
      isRight: code === convention.right || (convention.wrong.includes(code) ? false : undefined),
      words,
      seconds,
    };
  }

  async isIcpc(input: Uint8Array, answer: Uint8Array): Promise<boolean> {
    const convention = await this.calibrate({ input, answer });
    if ("refusal" in convention) throw new UserError(phrase.judgeError.checkerRefuses(this.name, convention.refusal));
    return convention === ICPC;
  }

  async release(): Promise<void> {
    this.idle.clear();
    for (const { folder, call } of this.workspaces.splice(0)) {
      await call.release();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Finds the convention under which the checker accepts a right answer. Throws if it accepts nonsense too. */
  private async calibrate({ input, answer }: { input: Uint8Array; answer: Uint8Array }): Promise<Convention | Refusal> {
    let refusal: Text = "";
    for (const convention of [ICPC, TESTLIB]) {
      const { code, words } = await this.reply(convention, input, answer, answer);
      refusal = words;
      if (code !== convention.right) continue;
      if ((await this.reply(convention, input, NONSENSE, answer)).code !== convention.right) return convention;
      throw new UserError(phrase.judgeError.checkerAcceptsNonsense(this.name));
    }
    return { refusal };
  }

  private async reply(
    convention: Convention,
    input: Uint8Array,
    output: Uint8Array,
    answer: Uint8Array,
  ): Promise<Reply> {
    const workspace = [...this.idle].find((one) => one.convention === convention) ?? this.newWorkspace(convention);
    this.idle.delete(workspace);
    for (const [name, bytes] of Object.entries({ input, output, answer, [FEEDBACK]: "" })) {
      // The checker may have replaced the file with a link, which a plain write would follow.
      rmSync(join(workspace.folder, name), { recursive: true, force: true });
      writeFileSync(join(workspace.folder, name), bytes, { flag: "wx" });
    }
    const reply = await workspace.call.run(output);
    const path = join(workspace.folder, FEEDBACK);
    const feedback = lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8").trim() : "";
    this.idle.add(workspace);
    return feedback ? { ...reply, words: clip(feedback.replace(/\s+/g, " "), 300) } : reply;
  }

  private newWorkspace(convention: Convention): Workspace {
    const folder = mkdtempSync(join(system.temporaryFolder(), "linkdiff-checker-"));
    const args = [...convention.files.map((name) => folder + sep + name), ...(convention === ICPC ? this.flags : [])];
    const workspace = { folder, convention, call: this.tool.call(args, folder) };
    this.workspaces.push(workspace);
    return workspace;
  }
}
