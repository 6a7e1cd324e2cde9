import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { findTool } from "../process/tools.ts";
import { installedAt } from "./installed.ts";
import { atMainLine, type Language } from "./language.ts";

const ASSEMBLY = "assembly.exe";

export const csharp: Language = {
  name: "C#",
  extensions: [".cs"],
  signs: [/\bstatic\s+\w+\s+Main\s*\(/, /\bConsole\./],
  runtime: "java",
  needs: phrase.reason.mono,
  hello: 'class Hello { static void Main() { System.Console.WriteLine("YES"); } }\n',
  overheadMb: 64,
  errorWithoutLine: /error CS5001/,
  outOfMemory: /System\.OutOfMemoryException/,
  async find() {
    const mcs = findTool("mcs");
    return installedAt(mcs && realpathSync(mcs), { settings: "mono", runtime: "mono" });
  },
  async build({ tool, main, compile }) {
    const options = ["-optimize+", "-debug", "-unsafe", "-codepage:utf8", "-define:ONLINE_JUDGE", "-r:System.Numerics"];
    const { ok, messages } = await compile([tool, ...options, `-out:${ASSEMBLY}`, main]);
    if (!ok) throw new DoesNotCompile(messages);
    return { entry: ASSEMBLY };
  },
  command: (tool, folder, { entry }) => [join(dirname(tool), "mono"), "--debug", join(folder, entry)],
  explain: (stderr) => atMainLine(/^Unhandled Exception:\s*(.*)/m.exec(stderr)?.[1], stderr),
};
