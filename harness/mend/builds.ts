// Compiles edited versions of a source file, each alone or many in one build.

import { allEnded } from "../judge/in-order.ts";
import {
  CannotRun,
  DoesNotCompile,
  Inconclusive,
  type ScratchBuild,
  type Solver,
  type Source,
} from "../model/solver.ts";
import type { Edit } from "./edits/edit.ts";
import type { Buildable } from "./mending.ts";
import type { Mutant } from "./mutants.ts";
import { byHost, schemaOf } from "./schema.ts";
import type { Code } from "./syntax/code.ts";

type BuildMode = Parameters<Source["build"]>[1];

interface SharedMutants {
  /** An edit that breaks the build is left out. */
  readonly mutants: Map<Edit, Mutant>;
  /** The program as written, in the first build that compiled. */
  readonly unchanged?: Mutant;
}

const MOST_FAILED_BUILDS = 8;
const ERROR_PLACE = /\.(?:c|cc|cpp|cxx|java|[cm]?[jt]s):(\d+):.*(?:error|required from)/gi;

/** Many machines have a compiler without the sanitizers' libraries. */
function ignoreCannotRun(error: unknown): undefined {
  if (!(error instanceof CannotRun)) throw error;
  return undefined;
}

/** Builds changed texts of one source file, and removes them all at the end. */
export class Builds {
  private readonly made: ScratchBuild[] = [];

  constructor(
    private readonly source: Source,
    private readonly sanitizes = false,
  ) {}

  /** Returns a compile error rather than throwing it. */
  private async attempt(text: string, mode: BuildMode): Promise<ScratchBuild | DoesNotCompile> {
    try {
      const build = await this.source.build(text, mode);
      this.made.push(build);
      return build;
    } catch (error) {
      if (error instanceof DoesNotCompile) return error;
      throw error;
    }
  }

  /** Builds the text in each mode at most once. */
  buildable(text: string): Buildable {
    const built = new Map<BuildMode, Promise<Solver | undefined>>();
    const build = async (mode: BuildMode): Promise<Solver | undefined> => {
      if (mode !== "sanitized") return (await this.alone(text, mode))?.build.solver();
      return this.sanitizes ? (await this.alone(text, mode).catch(ignoreCannotRun))?.build.solver() : undefined;
    };
    return {
      text,
      build(mode) {
        if (!built.has(mode)) built.set(mode, build(mode));
        return built.get(mode) as Promise<Solver | undefined>;
      },
    };
  }

  /** Builds one text, with no switches. Undefined if the text does not compile. */
  async alone(text: string, mode: BuildMode): Promise<Mutant | undefined> {
    const build = await this.attempt(text, mode);
    return build instanceof DoesNotCompile ? undefined : { build };
  }

  /** Builds many edits as mutant schemata. They are dealt out evenly among as few builds as `mostPerBuild` allows. */
  async together(
    code: Code,
    edits: readonly Edit[],
    mode: BuildMode,
    mostPerBuild = edits.length,
  ): Promise<SharedMutants> {
    const count = Math.ceil(edits.length / mostPerBuild);
    const groups = Array.from({ length: count }, (_, at) => edits.filter((_edit, index) => index % count === at));
    const built = await allEnded(groups.map((group) => this.buildSchema(code, group, mode)));
    return {
      mutants: new Map(built.flatMap(({ mutants }) => [...mutants])),
      unchanged: built.find((one) => one.unchanged)?.unchanged,
    };
  }

  /** After a compile error, tries again without the edits that the error names, or else in two halves. */
  private async buildSchema(code: Code, edits: readonly Edit[], mode: BuildMode): Promise<SharedMutants> {
    const mutants = new Map<Edit, Mutant>();
    let unchanged: Mutant | undefined;
    const pending = [byHost(code, edits)];
    let failures = 0;
    for (let group = pending.shift(); group && failures < MOST_FAILED_BUILDS; group = pending.shift()) {
      if (group.length === 0) continue;
      const { text, ownersOf } = schemaOf(code, group);
      // Too many edits can exhaust the compiler's time or memory, so treat that as an error and split the group.
      const build = await this.attempt(text, mode).catch((error: unknown) => {
        if (error instanceof Inconclusive) return new DoesNotCompile("");
        throw error;
      });
      if (build instanceof DoesNotCompile) {
        failures++;
        const culprits = new Set(
          [...build.message.matchAll(ERROR_PLACE)].flatMap(([, line]) => ownersOf(Number(line))),
        );
        const half = group.length >> 1;
        if (culprits.size > 0) pending.unshift(group.filter((edit) => !culprits.has(edit)));
        else if (half > 0) pending.push(group.slice(0, half), group.slice(half));
      } else {
        unchanged ??= { build, number: 0 };
        for (const [at, edit] of group.entries()) mutants.set(edit, { build, number: at + 1 });
      }
    }
    return { mutants, unchanged };
  }

  async removeAll(): Promise<void> {
    await Promise.all(this.made.splice(0).map((build) => build.remove()));
  }
}
