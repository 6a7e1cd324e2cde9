// Parsing <bits/stdc++.h> takes most of a contest program's compile time, so builds share a precompiled copy.
import { DoesNotCompile } from "../../model/solver.ts";
import { system } from "../process/this-system.ts";
import type { Dialect } from "./c-options.ts";
import type { BuildJob } from "./language.ts";
import { codeOnly } from "./source-text.ts";

const HEADER = "bits/stdc++.h";
/** GCC takes a precompiled header only as the first thing that is included, and before any code. */
const COMES_FIRST = /^(?:\s*#\s*define.*)*\s*#\s*include\s*<bits\/stdc\+\+\.h>/;

/**
 * The options that offer the precompiled header. GCC reads the real one if a macro of the program's would change it.
 */
export async function precompiledHeader(
  job: BuildJob,
  { takesPrecompiled }: Dialect,
  options: readonly string[],
): Promise<string[]> {
  // GCC does not notice every option of the user's that changes a header's meaning.
  const isPlain = job.flags.length + job.forced.length === 0 && !job.sanitize;
  const isWanted = isPlain && COMES_FIRST.test(codeOnly(job.files.get(job.main) ?? ""));
  if (!isWanted || !takesPrecompiled || !system.precompilesHeaders) return [];
  const argv = [job.tool, ...options, "-x", "c++-header", HEADER, "-o", `${HEADER}.gch`];
  const folder = await job.sharedIfWorthwhile(argv, async ({ write, compile }) => {
    // A second #include finds this file, which forwards to the real header.
    write(HEADER, `#include_next <${HEADER}>\n`);
    const { ok, messages } = await compile(argv);
    if (!ok) throw new DoesNotCompile(messages);
  });
  return folder ? [`-I${folder}`] : [];
}
