// The report that every output format renders. The schema gives its type, and validates a report that is read back.
// A problem may add fields of its own. docs/formats.md lists the main ones for users.

import * as v from "valibot";
import type { Text } from "../../words/phrase.ts";

const FAILURES = ["WA", "TLE", "RE", "MLE", "OLE", "CE"] as const;
export const VERDICTS = ["AC", ...FAILURES, "SKIPPED", "INCOMPLETE", "MISSING"] as const;
/** How a group's tests earn its points: by the share of right answers, each test whole, or only all together. */
const RULES = ["share", "tests", "all"] as const;
/** In the order in which they are listed for people. */
export const STATUSES = ["newly-failing", "new", "fixed", "improved", "gone", "not-run", "unchanged"] as const;
/** How likely a judge's data is to show a failure, the likeliest first. `costly` is mere slowness or size. */
const RARITIES = ["ordinary", "rare", "costly"] as const;

/** The schema of a sentence, which a file stores in English. */
type TextSchema = v.GenericSchema<string, Text>;

/** An object that keeps the fields that it does not name, such as a problem's own or those of a later release. */
const object = v.looseObject as unknown as typeof v.object;
const strings = v.array(v.string());

const finding = (text: TextSchema) =>
  object({
    verdict: v.picklist(FAILURES),
    kind: v.string(),
    /** Two findings with one signature are taken for one fault. */
    signature: v.string(),
    /** What went wrong, in a sentence. */
    message: text,
    /** The program's or the compiler's own message. `place` is the line that it names. */
    detail: v.optional(text),
    place: v.optional(object({ file: v.string(), line: v.number() })),
    input: v.string(),
    expected: strings,
    actual: strings,
    /** The reference's output and the start of the program's, as they were printed, where the layout matters. */
    printed: v.optional(object({ expected: v.string(), actual: v.string() })),
    /** The size of the input in words. A compile error has none. */
    size: v.optional(text),
    rarity: v.optional(v.picklist(RARITIES), "ordinary"),
    /** What must hold for the input to be valid. */
    assumed: v.optional(v.array(text), []),
    minimality: object({ level: v.picklist(["proved", "local", "partial"]), scope: text }),
    diagnosis: v.nullable(
      object({
        fault: v.string(),
        /** The evidence for this diagnosis. */
        summary: text,
        advice: text,
        /** Other faults that give the very same answers, and so are just as likely. */
        twins: v.optional(strings),
        /** Other rules under which the solver's answers would be right, if there are any. */
        otherRules: v.optional(text),
      }),
    ),
    /** What to look at next. Present whenever `diagnosis` is null. */
    hint: v.optional(text),
    /**
     * The first `caveats` entries say what the failure needs that a judge's tests may lack. The rest are the results of
     * probes.
     */
    facts: v.array(text),
    caveats: v.optional(v.number()),
    unstable: v.optional(object({ failed: v.number(), runs: v.number() })),
    /** The program gave nothing like answers to the sample, so it may be for another problem. */
    unrecognised: v.optional(v.boolean()),
    /** The source does not compile because of how it was pasted, and the message says how. */
    pasted: v.optional(v.boolean()),
    /** The input would reveal a hidden test, so a student's page leaves it out. */
    hidden: v.optional(v.boolean()),
    /** Where the input was saved. */
    file: v.optional(v.string()),
  });

const mend = (text: TextSchema) =>
  object({
    /** The likeliest first. An excerpt is the line with its neighbours, and lines count from 1. */
    suspects: v.array(
      object({
        file: v.string(),
        line: v.number(),
        why: text,
        excerpt: object({ firstLine: v.number(), lines: strings }),
      }),
    ),
    /** The best first. */
    patches: v.array(
      object({
        diff: v.string(),
        /** Whether the patched program passed a fresh check, and has no fault that the original lacks. */
        complete: v.boolean(),
        /** Whether the patch is incomplete only because the check could not compare every answer. */
        unchecked: v.optional(v.boolean()),
        /** Where the diff and the patched source were saved. */
        file: v.optional(v.string()),
        copy: v.optional(v.string()),
        /** Whether the patched program is much slower than the original. */
        slow: v.boolean(),
        /** What the fresh check ran, and what is still wrong or unchecked. */
        tested: text,
        left: v.optional(text),
      }),
    ),
    editsTried: v.number(),
    /** Why not all the edits were tried. */
    stopped: v.optional(text),
  });

/**
 * Where a test failed: the first query with no right answer, or the last query of the failing run if all were right.
 */
const failedQuery = (text: TextSchema) =>
  object({
    /** Both counted from 0: the case in the input, and the query of that case. */
    board: v.number(),
    query: v.number(),
    message: text,
    detail: v.optional(text),
    expected: v.string(),
    actual: v.optional(v.string()),
    /** A run of the test, or of a part of it, that failed as the test did. */
    run: v.optional(
      object({
        queries: v.number(),
        /** The input, as text or else compressed. A very large input is left out. */
        input: v.optional(v.string()),
        gzip: v.optional(v.pipe(v.string(), v.base64())),
        /** The query that is to blame, counted from 0, if one is known to be. */
        focus: v.optional(v.number()),
        /** Whether that query gets the same wrong answer by itself, if this was tried. */
        failsAlone: v.optional(v.boolean()),
        /** The start of the output, if the failure is more than a wrong answer. */
        output: v.optional(v.string()),
      }),
    ),
  });

const grade = object({
  /** The path of the graded file, relative to the folder of the class. */
  program: v.nullable(v.string()),
  /** Out of the total points of all the groups. Null if the student's program could not be judged. */
  score: v.nullable(v.number()),
  groups: v.array(
    object({
      name: v.string(),
      points: v.number(),
      status: v.picklist(["passed", "failed", "unchecked"]),
      /** Of the group's points: those earned, and those that depend on tests that neither passed nor failed. */
      earned: v.optional(v.number(), 0),
      unchecked: v.optional(v.number(), 0),
    }),
  ),
  /** The student's other programs. */
  left: strings,
  /** A digest that is equal for identical sources. */
  source: v.optional(v.string()),
});

const group = (text: TextSchema) =>
  object({ name: v.string(), title: text, tries: v.optional(text), points: v.number(), rule: v.picklist(RULES) });

const result = (text: TextSchema) =>
  object({
    solver: v.string(),
    verdict: v.picklist(VERDICTS),
    /** How many answers were compared, and in how many cases. */
    queries: v.number(),
    inputs: v.optional(v.number()),
    /** How many inputs neither passed nor failed. */
    unchecked: v.optional(v.number(), 0),
    findings: v.array(finding(text)),
    language: v.optional(v.string()),
    /** Why the verdict is SKIPPED, INCOMPLETE or MISSING, or why the work ended early. */
    reason: v.optional(text),
    /** What was tried, which is all that an AC claims. */
    tried: v.array(object({ what: text, queries: v.number() })),
    notes: v.array(text),
    warnings: v.array(text),
    performance: v.optional(
      object({ slowestSeconds: v.number(), peakMb: v.optional(v.number()), growth: v.optional(text) }),
    ),
    /**
     * `prove`: the scope, and whether all of it was run and passed. In a shard, `below` is the scope of smaller inputs
     * that is proved if no other shard fails earlier.
     */
    proof: v.optional(object({ scope: text, holds: v.boolean(), queries: v.number(), below: v.optional(text) })),
    /** `regress` and `grade`, by the ids of tests: those that failed, where each went wrong, and those that neither passed nor failed. */
    failedCases: v.optional(v.record(v.string(), v.picklist(VERDICTS))),
    failedQueries: v.optional(v.record(v.string(), failedQuery(text))),
    uncheckedCases: v.optional(strings),
    grade: v.optional(grade),
    mend: v.optional(mend(text)),
    /** The command that repeats this result. */
    repeat: v.optional(v.string()),
  });

/** How a solver differs from the baseline. Tests are listed by name. */
const change = object({
  solver: v.string(),
  status: v.picklist(STATUSES),
  regression: v.boolean(),
  /** Tests that pass in the baseline and fail in this run. */
  broken: strings,
  mended: strings,
  /** Failed tests for which the baseline has no result. */
  unseen: strings,
  unchecked: v.optional(strings, []),
});

export const reportSchema = (text: TextSchema) =>
  object({
    format: v.literal(1),
    command: v.string(),
    /** `spec` is the text of a declared problem's spec. It is not `guessed` if the user wrote it. */
    problem: object({ id: v.string(), name: v.string(), spec: v.nullable(v.string()), guessed: v.boolean() }),
    seed: v.number(),
    rules: v.optional(object({})),
    results: v.array(result(text)),
    notes: v.array(text),
    interrupted: v.optional(v.boolean()),
    /** A test from the corpus is in no group. */
    cases: v.optional(
      v.array(
        object({
          id: v.string(),
          name: v.string(),
          tries: text,
          group: v.optional(v.string()),
          hidden: v.optional(v.boolean()),
        }),
      ),
    ),
    /** `grade`: what the tests are worth. */
    groups: v.optional(v.array(group(text))),
    changes: v.optional(v.array(change)),
    /** `run` is the same in all the shards of one run, and `solvers` names all that it covers. */
    shard: v.optional(object({ index: v.number(), count: v.number(), run: v.string(), solvers: strings })),
  });

type Item<List> = List extends readonly (infer One)[] ? One : never;

export type Report = v.InferOutput<ReturnType<typeof reportSchema>>;
export type Result = v.InferOutput<ReturnType<typeof result>>;
export type Finding = v.InferOutput<ReturnType<typeof finding>>;
export type Mend = v.InferOutput<ReturnType<typeof mend>>;
export type FailedQuery = v.InferOutput<ReturnType<typeof failedQuery>>;
export type Grade = v.InferOutput<typeof grade>;
export type Change = v.InferOutput<typeof change>;
export type Verdict = Result["verdict"];
export type Failure = Finding["verdict"];
export type Minimality = Finding["minimality"];
export type Diagnosis = NonNullable<Finding["diagnosis"]>;
export type Performance = NonNullable<Result["performance"]>;
export type FailingRun = NonNullable<FailedQuery["run"]>;
export type Suspect = Item<Mend["suspects"]>;
export type Patch = Item<Mend["patches"]>;
export type GroupScore = Item<Grade["groups"]>;
export type Group = v.InferOutput<ReturnType<typeof group>>;
export type CaseSummary = Item<Report["cases"]>;

export function likeliestFirst<One extends Pick<Finding, "rarity">>(findings: readonly One[]): One[] {
  return findings.toSorted((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity));
}
