import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { findTool } from "../process/tools.ts";
import { codeOnly, type Language, MAIN_STEM, outermost } from "./language.ts";
import { javaLinkage } from "./linkage.ts";

const PUBLIC_TYPE =
  /\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
const QUICK_VM = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];

/** The name that the file must have, if any. Classes inside others do not count. */
function publicClass(source: string): string | undefined {
  return PUBLIC_TYPE.exec(outermost(codeOnly(source)))?.[1];
}

/** Full names of the compiled classes whose constants hold the name and the type of a main method. */
function mainClasses(classes: string): string[] {
  return readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .filter((file) =>
      ["\u0000\u0004main", "([Ljava/lang/String;)V"].every((constant) =>
        readFileSync(join(classes, file)).includes(constant),
      ),
    )
    .map((file) => file.slice(0, -".class".length).replaceAll("/", "."))
    .sort();
}

export const java: Language = {
  name: "Java",
  extensions: [".java"],
  signs: [/\bclass\b/, /\bvoid\s+main\s*\(\s*(?:final\s+)?String\b/],
  runtime: "java",
  needs: phrase.reason.jdk,
  flagsOption: "javac-flags",
  hello: 'public class Main { public static void main(String[] args) { System.out.println("YES"); } }\n',
  overheadMb: 512,
  outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  lacks: /(?:Could not find or load main class|Could not reserve|Could not allocate|unable to create native thread).*/,
  async find() {
    const javac = findTool("javac");
    if (!javac) return undefined;
    const tool = realpathSync(javac);
    // Debian keeps part of each JDK under /etc.
    const settings = readdirSync("/etc").filter((name) => name.startsWith("java"));
    return { tool, folders: [dirname(dirname(tool)), ...settings.map((name) => `/etc/${name}`)] };
  },
  linkage: javaLinkage,
  async build({ tool, folder, main, parts, files, flags, write, compile }) {
    const source = files.get(main) ?? "";
    const name = publicClass(source) ?? "Main";
    const copies = [main, ...parts].map((path, at) => {
      const text = files.get(path) ?? "";
      const copy = `java/${at}/${at === 0 ? name : (publicClass(text) ?? parse(path).name)}.java`;
      write(copy, text);
      return { path, copy };
    });
    write("classes/.keep", "");
    const vm = [...QUICK_VM, "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`);
    const { ok, messages } = await compile([
      tool,
      ...vm,
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-nowarn",
      "-d",
      "classes",
      ...flags,
      ...copies.map(({ copy }) => copy),
    ]);
    if (!ok)
      throw new DoesNotCompile(copies.reduce((text, { path, copy }) => text.replaceAll(copy, () => path), messages));
    const own = javaLinkage(source, name).defines;
    const mains = mainClasses(join(folder, "classes"));
    const among = (names: readonly string[]): string | undefined =>
      mains.find((full) => names.includes(full.slice(full.lastIndexOf(".") + 1)));
    const entry = among([name]) ?? among(own) ?? mains[0];
    if (!entry) throw new DoesNotCompile("error: no class has a main method");
    return { entry, mainFile: `${name}.java` };
  },
  command: (tool, folder, { entry }, { memoryMb }) => [
    join(dirname(tool), "java"),
    ...QUICK_VM,
    "-XX:+DisplayVMOutputToStderr",
    "-Xss256m",
    `-Xmx${Math.ceil(memoryMb)}m`,
    "-cp",
    join(folder, "classes"),
    entry,
  ],
  explain(stderr, { mainFile }) {
    const exception = /Exception in thread "[^"]*" (.*)/.exec(stderr)?.[1];
    const [, file, line] = /^\s+at (?!java\.|jdk\.|sun\.).*\((.*):(\d+)\)/m.exec(stderr) ?? [];
    return exception && line ? `${exception} at ${file === mainFile ? `${MAIN_STEM}.java` : file}:${line}` : exception;
  },
};
