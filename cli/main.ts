#!/usr/bin/env node
import { CommanderError } from "commander";
import { Interrupted } from "../harness/model/solver.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import { EXIT } from "./exit-status.ts";
import { buildProgram } from "./program.ts";
import { fail, startedByNpm } from "./streams.ts";

// npm runs scripts in the package's folder, but the user's paths start from where they typed.
if (startedByNpm() && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

try {
  // A completion script gives the line in this variable, and no arguments.
  const line = process.argv.length === 2 ? process.env.LINKDIFF_COMPLETE : undefined;
  if (line === undefined) await buildProgram().parseAsync();
  else await (await import("./completion.ts")).complete(buildProgram(), line);
} catch (error) {
  // Commander throws even after it has printed the help or the version.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.clean : EXIT.notJudged;
  else if (error instanceof Interrupted) process.exitCode = EXIT.interrupted;
  else if (error instanceof UserError) fail(error.text);
  else fail(phrase.usage.internal(String(error instanceof Error ? error.stack : error)));
}
