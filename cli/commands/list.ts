import { GENERATORS } from "../../generators/boards/registry.ts";
import { LANGUAGES } from "../../harness/run/languages/registry.ts";
import { renderJson } from "../../reports/json.ts";
import { oneLine } from "../../reports/plain-text.ts";
import { indent, paragraphs, table } from "../../reports/terminal/layout.ts";
import { BUILT_INS } from "../../solvers/registry.ts";
import { inEnglish } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { say, words } from "../language.ts";
import type { Options } from "../options.ts";
import { print } from "../streams.ts";
import { paint } from "../style.ts";

export async function run(_words: string[], options: Options): Promise<number> {
  const [solvers, generators] = [BUILT_INS, GENERATORS].map((items) =>
    items.map(({ name, summary }) => ({ name, summary })),
  );
  const languages = await Promise.all(
    LANGUAGES.map(async ({ name, extensions, needs, find }) => {
      const tool = (await find())?.tool;
      return { name, extensions, available: tool !== undefined, tool, needs };
    }),
  );
  const says = words.command;
  const section = (title: string, rows: string[][]): string[] => [paint.bold(title), ...indent(table(rows))];
  const text = paragraphs(
    section(
      says.solvers,
      solvers.map(({ name, summary }) => [name, say(summary)]),
    ),
    section(
      says.generators,
      generators.map(({ name, summary }) => [name, say(summary)]),
    ),
    section(says.languages, [
      ...languages.map(({ name, extensions, tool, needs }) => [
        name,
        extensions.join(" "),
        tool ? oneLine(tool) : says.missingTool(say(needs)),
      ]),
      [says.otherLanguage, "", says.otherProgram],
    ]),
  );
  await print(options.json ? renderJson(inEnglish({ format: 1, solvers, generators, languages })) : text);
  return EXIT.clean;
}
