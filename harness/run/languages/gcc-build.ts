import { basename } from "node:path";
import { DoesNotCompile } from "../../model/solver.ts";
import { readPackageFile } from "../../package-files.ts";
import { type Build, type Compilation, type Workbench, withoutComments } from "./language.ts";
import {
  clashingNames,
  FREOPEN_STUBS,
  forcedHeaders,
  REWRITES,
  type Rewrite,
  rename,
  VOID_MAIN,
  WINDOWS_HEADERS,
} from "./old-dialects.ts";

const UNDECLARED =
  /was not declared|does not name a|undeclared|is not a member of|has not been declared|incomplete type|no template named|implicit declaration|^\/.*error:/m;
const FALLS_OFF_END =
  /control reaches end|no return statement|does not return a value|return(?:-statement|[’']) with no value/;
const MAIN_RETURNS_NOTHING = /In function [‘'](?:int )?main\b.*\n(?:(?!.*In function).*\n)*?.*with no value/;

/** How much longer an unoptimised build may take. Library containers run several times slower in it. */
const UNOPTIMISED_HANDICAP = 5;

const C_FLAGS = [
  "-fcommon",
  "-fgnu89-inline",
  "-Wno-error=implicit-int",
  "-Wno-error=incompatible-pointer-types",
  "-Wno-error=int-conversion",
  "-Werror=implicit-function-declaration",
];
const CPP_FLAGS = ["-fpermissive", "-Wno-narrowing"];
const SANITIZERS = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize=return", "-fno-omit-frame-pointer"];

/** One C or C++ program on its way through the compiler, bent only as far as the compiler's messages call for. */
class GccBuild {
  private readonly files: Map<string, string>;
  private readonly bends: string[] = [];
  private headers = "";
  private voidMain = false;

  constructor(
    private readonly bench: Workbench,
    private standard: string,
  ) {
    this.files = new Map(bench.files);
  }

  async run(otherStandards: readonly string[]): Promise<Build> {
    this.rewrite();
    let result = await this.compileWithCures();
    const firstErrors = result.messages;
    for (const standard of otherStandards) {
      if (result.ok) break;
      this.standard = standard;
      result = await this.compileWithCures();
      if (result.ok) this.bends.push(`it compiles only with -std=${standard}`);
    }
    if (!result.ok) throw new DoesNotCompile(firstErrors);

    const ignoresExitCode = this.voidMain || MAIN_RETURNS_NOTHING.test(result.messages);
    const build = { entry: "program", bends: this.bends, ignoresExitCode };
    if (!FALLS_OFF_END.test(result.messages)) return build;
    // An optimiser takes the end of such a function for unreachable, and from GCC 13 on even -O0 traps there.
    if (!(await this.compile("-O0", "-fno-unreachable-traps")).ok) await this.compile("-O0");
    this.bends.push(
      `a function can end without returning a value, so it was built with -O0 and given ${UNOPTIMISED_HANDICAP} times the time`,
    );
    return { ...build, handicap: UNOPTIMISED_HANDICAP };
  }

  private get code(): string {
    return withoutComments([...this.files.values()].join("\n"));
  }

  private get isCpp(): boolean {
    return this.standard.includes("++");
  }

  private edit(change: (source: string) => string): void {
    for (const [path, source] of this.files) this.files.set(path, change(source));
  }

  private rewrite(): void {
    if (/\bONLINE_JUDGE\b/.test(this.code)) this.bends.push("ONLINE_JUDGE was defined");
    const isLocal = (include: string): boolean =>
      [...this.files.keys()].some((path) => include.includes(`"${basename(path)}"`));
    const apply = (rewrite: Rewrite, change: (source: string) => string): void => {
      const before = this.code;
      this.edit(change);
      if (this.code === before) return;
      this.bends.push(rewrite.note);
      this.voidMain ||= rewrite === VOID_MAIN;
    };
    apply(WINDOWS_HEADERS, (source) => source.replace(WINDOWS_HEADERS.pattern, (line) => (isLocal(line) ? line : "")));
    const wanted = REWRITES.filter(({ unless }) => !unless?.test(this.code));
    for (const rewrite of wanted) apply(rewrite, (source) => source.replace(rewrite.pattern, rewrite.replacement));
  }

  private async compileWithCures(): Promise<Compilation> {
    const first = await this.compile();
    let result = first;
    while (!result.ok && this.cure(result.messages)) result = await this.compile();
    return result;
  }

  /** Each cure is tried once, so this ends. */
  private cure(messages: string): boolean {
    const names = clashingNames(messages).filter(
      (name) => !name.endsWith("_") && rename(this.code, name) !== this.code,
    );
    for (const name of names) {
      this.edit((source) => rename(source, name));
      this.bends.push(`the name ${name} clashes with the standard library, and was changed`);
    }
    if (names.length > 0) return true;
    const headers = forcedHeaders(this.code, this.isCpp);
    if (!UNDECLARED.test(messages) || headers.length <= this.headers.length) return false;
    if (this.headers === "") this.bends.push("standard headers that were missing or misplaced were included first");
    this.headers = headers;
    return true;
  }

  private compile(...last: string[]): Promise<Compilation> {
    const { bench, isCpp } = this;
    const windowsInput = /linkdiff_(?:gets|scanf_s)/.test(this.code) ? readPackageFile("assets/windows-stdio.h") : "";
    for (const [path, source] of this.files) bench.write(path, source);
    bench.write("prelude.h", FREOPEN_STUBS + this.headers + windowsInput);
    return bench.compile([
      bench.tool,
      ...[`-std=${this.standard}`, "-O2", "-DONLINE_JUDGE", "-Wreturn-type", "-include", "prelude.h", "-Iinclude"],
      ...(isCpp ? CPP_FLAGS : C_FLAGS),
      ...["-x", isCpp ? "c++" : "c", bench.main, "-x", "none", "-o", "program"],
      ...bench.flags,
      ...(bench.sanitize ? SANITIZERS : []),
      ...(isCpp ? ["-lstdc++", "-lm"] : ["-lm"]),
      ...last,
    ]);
  }
}

/** Tries each standard in turn. */
export function buildWithGcc(bench: Workbench, [first, ...others]: readonly string[]): Promise<Build> {
  return new GccBuild(bench, first).run(others);
}
