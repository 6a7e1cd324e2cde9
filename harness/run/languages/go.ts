import { realpathSync } from "node:fs";
import { join } from "node:path";
import { DoesNotCompile } from "../../model/solver.ts";
import { findTool } from "../process/tools.ts";
import { installedAt } from "./installed.ts";
import { atMainLine, type Language, PROGRAM } from "./language.ts";

export const go: Language = {
  name: "Go",
  extensions: [".go"],
  signs: [/^package main\b/m, /\bfunc\s+main\s*\(/],
  runtime: "native",
  needs: "go",
  hello: 'package main\n\nimport "os"\n\nfunc main() { os.Stdout.WriteString("YES\\n") }\n',
  refusal: /main is undeclared|exactly one main package/,
  outOfMemory: /^fatal error: (?:runtime: )?out of memory/m,
  async find() {
    const tool = findTool("go");
    return installedAt(tool && realpathSync(tool));
  },
  async build({ tool, main, compile }) {
    const { ok, messages } = await compile([tool, "build", "-buildmode=exe", "-o", PROGRAM, main]);
    if (!ok) throw new DoesNotCompile(messages.replace(/^# .*\n/, ""));
    return { entry: PROGRAM };
  },
  command: (_tool, folder, { entry }) => [join(folder, entry)],
  explain: (stderr) => atMainLine(/^(?:panic|fatal error): .*/m.exec(stderr)?.[0], stderr),
};
