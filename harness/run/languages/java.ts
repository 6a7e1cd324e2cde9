import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join, normalize, parse, sep } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { CannotRun, DoesNotCompile } from "../../model/solver.ts";
import { system } from "../process/this-system.ts";
import { findTool } from "../process/tools.ts";
import { javaLibraries, splitClassPath } from "./class-path.ts";
import { installedAt } from "./installed.ts";
import { type BuildJob, type Language, MAIN_STEM } from "./language.ts";
import { javaLinkage } from "./linkage.ts";
import { codeOnly, outermost } from "./source-text.ts";

const PUBLIC_TYPE =
  /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
const QUICK_VM = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/** On Windows, Java would follow the system's language and code page. */
const PLAIN_MESSAGES = ["-Duser.language=en", ...["file", "stderr"].map((name) => `-D${name}.encoding=UTF-8`)];

/** Java 25 lets a file do without a class, and `main` without its arguments. */
const SHORT_MAIN = { release: 25, classVersion: 69, form: /\bvoid\s+main\s*\(\s*\)/ };

/** The name that the file must have, if any. Classes inside others, even inside one with no name, do not count. */
export function publicClass(source: string): string | undefined {
  const code = outermost(codeOnly(source));
  return /\bvoid\s+main\b/.test(code) ? undefined : PUBLIC_TYPE.exec(code)?.[1];
}

function hasMain(compiled: Buffer): boolean {
  const needsNoArguments = compiled.readUInt16BE(6) >= SHORT_MAIN.classVersion;
  return compiled.includes("\u0000\u0004main") && (needsNoArguments || compiled.includes("([Ljava/lang/String;)V"));
}

/** A compile error, unless the program uses `void main()` and the JDK is too old for that. */
async function compileFailure(messages: string, source: string, ask: BuildJob["ask"]): Promise<Error> {
  const isShort = SHORT_MAIN.form.test(codeOnly(source));
  const release = isShort ? Number(/javac (\d+)/.exec(await ask(["-version"]))?.[1]) : SHORT_MAIN.release;
  return release < SHORT_MAIN.release
    ? new CannotRun(phrase.reason.noTool("void main()", `JDK ${SHORT_MAIN.release}`))
    : new DoesNotCompile(messages);
}

/** Full names of the compiled classes whose constants hold the name and the type of a main method. */
function mainClasses(classes: string): string[] {
  return readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class") && hasMain(readFileSync(join(classes, file))))
    .map((file) => file.slice(0, -".class".length).replaceAll(sep, "."))
    .sort();
}

export const java: Language = {
  name: "Java",
  extensions: [".java"],
  signs: [/\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?String\b)/, /\bmain\s*\(\s*[fS]|\b(?:System\.(?:in|out)|IO\.\w+)\b/],
  runtime: "java",
  needs: phrase.reason.jdk,
  flagsOption: "javac-flags",
  hello: 'public class Main { public static void main(String[] args) { System.out.println("YES"); } }\n',
  overheadMb: 512,
  outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  threadCrash: /Exception in thread "/,
  relaysSignals: true,
  lacks: /(?:Could not find or load main class|Could not reserve|Could not allocate|unable to create native thread).*/,
  async find() {
    const javac = findTool("javac");
    return installedAt(javac && realpathSync(javac), { settings: "java", runtime: "java" });
  },
  libraries: javaLibraries,
  linkage: javaLinkage,
  async build({ tool, folder, main, parts, files, flags, originalBuild, write, compile, ask }) {
    const source = files.get(main) ?? "";
    const name = publicClass(source) ?? "Main";
    const copies = [main, ...parts].map((path, at) => {
      const text = files.get(path) ?? "";
      const copy = `java/${at}/${at === 0 ? name : (publicClass(text) ?? parse(path).name)}.java`;
      write(copy, text);
      return { path, copy };
    });
    write("classes/.keep", "");
    const vm = [...QUICK_VM, ...PLAIN_MESSAGES, "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`);
    const { ok, messages } = await compile([
      tool,
      ...vm,
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-nowarn",
      // A build of many mutants drops each mutant that has an error, so all the errors are wanted at once.
      ...(originalBuild ? ["-Xmaxerrs", "10000"] : []),
      "-d",
      "classes",
      ...flags,
      ...copies.map(({ copy }) => copy),
    ]);
    const restored = copies.reduce((text, { path, copy }) => text.replaceAll(normalize(copy), () => path), messages);
    if (!ok) throw await compileFailure(restored, source, ask);
    const own = javaLinkage(source, name).defines;
    const mains = mainClasses(join(folder, "classes"));
    const among = (names: readonly string[]): string | undefined =>
      mains.find((full) => names.includes(full.slice(full.lastIndexOf(".") + 1)));
    const entry = among([name]) ?? among(own) ?? mains[0];
    if (!entry) throw await compileFailure("error: no class has a main method", source, ask);
    return { entry, mainFile: `${name}.java`, classPath: splitClassPath(flags).classPath };
  },
  command: (tool, folder, { entry, classPath }, { memoryMb }) => [
    join(dirname(tool), `java${system.programSuffix}`),
    ...QUICK_VM,
    ...PLAIN_MESSAGES,
    "-XX:+DisplayVMOutputToStderr",
    "-Xss256m",
    `-Xmx${Math.ceil(memoryMb)}m`,
    "-cp",
    [join(folder, "classes"), classPath ?? []].flat().join(delimiter),
    entry,
  ],
  server: async ({ command, commandOf }) => ({ argv: [...(await commandOf("WarmServer.java")), ...command.slice(-2)] }),
  explain(stderr, { mainFile }) {
    const exception = /Exception in thread "[^"]*" (.*)/.exec(stderr)?.[1];
    const [, file, line] = /^\s+at (?!java\.|jdk\.|sun\.).*\((.*):(\d+)\)/m.exec(stderr) ?? [];
    return exception && line ? `${exception} at ${file === mainFile ? `${MAIN_STEM}.java` : file}:${line}` : exception;
  },
};
