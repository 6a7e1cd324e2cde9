// Shell completion. The scripts in assets/completion hand the line to linkdiff, so they never go out of date.

import type { Command } from "commander";
import { readAsset } from "../harness/package-files.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import { EXIT } from "./exit-status.ts";
import { print } from "./streams.ts";

const SCRIPTS = new Map(Object.entries({ bash: "bash", zsh: "zsh", fish: "fish", powershell: "ps1" }));

/** What may follow the words that are already typed. With nothing, the shell completes a file's name. */
function candidatesAfter(program: Command, typed: readonly string[], current: string): readonly string[] {
  const [command = program] = typed.flatMap((word) => program.commands.filter((one) => one.name() === word));
  const options = command.createHelp().visibleOptions(command);
  const last = options.find(({ long }) => long === typed.at(-1));
  if (last?.required) return last.argChoices ?? [];
  if (current.startsWith("-")) return options.flatMap(({ long }) => long ?? []);
  if (command === program) return program.commands.map((one) => one.name());
  return command.name() === "completion" ? [...SCRIPTS.keys()] : [];
}

/** Prints the completions of a line that ends at the cursor. */
export function complete(program: Command, line: string): Promise<void> {
  const [, ...typed] = line.trimStart().split(/\s+/);
  const current = typed.pop() ?? "";
  const candidates = candidatesAfter(program, typed, current).filter((word) => word.startsWith(current));
  return print(candidates.map((word) => `${word}\n`).join(""));
}

/** The `completion` command. */
export async function run([shell]: string[]): Promise<number> {
  const extension = SCRIPTS.get(shell);
  if (!extension) throw new UserError(phrase.usage.noShell([...SCRIPTS.keys()]));
  await print(readAsset(`completion/linkdiff.${extension}`));
  return EXIT.clean;
}
