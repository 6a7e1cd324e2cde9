// HDU 1175 as the engine sees it. A case is a board with its queries.

import type { Report } from "../../harness/model/report.ts";
import type { Problem } from "../../harness/problem.ts";
import { BUILT_INS } from "../../solvers/registry.ts";
import { rightAnswers } from "../../solvers/truth.ts";
import { phrase } from "../../words/phrase.ts";
import { answerIn, compare, symptomsOf } from "./answers.ts";
import { describe, describeSize, mistakeIn, pinpoint } from "./diagnose/describe.ts";
import { summarise } from "./diagnose/describe-case.ts";
import { explain } from "./diagnose/explain.ts";
import { enumerate } from "./prove/enumerate.ts";
import { wordsOf, writeAnswers } from "./puzzle/answer.ts";
import type { Puzzle } from "./puzzle/board.ts";
import { isNarrowed, partInDomain } from "./puzzle/domain.ts";
import { squeeze } from "./puzzle/edits.ts";
import { renumbered } from "./puzzle/kinds.ts";
import { measure } from "./puzzle/measure.ts";
import { isOrdinaryInput, needsOf } from "./puzzle/needs.ts";
import { HDU_RULES, JUDGE_LIMITS, type Rules } from "./puzzle/rules.ts";
import { SAMPLE } from "./puzzle/sample.ts";
import { BY_QUERIES } from "./puzzle/select.ts";
import { compareSize } from "./puzzle/size.ts";
import { validate } from "./puzzle/text/validate.ts";
import { writeBytes } from "./puzzle/text/write.ts";
import { builtInSubmission } from "./run/built-in-submission.ts";
import { searchForSlowness } from "./search/slowness.ts";
import { endlessStage, precomputations, stagesOf, widerStages } from "./search/stages.ts";
import { BoardSteering } from "./search/steering.ts";
import { isFair, keyOf } from "./shrink/candidates.ts";
import { neighbourhoodOf } from "./shrink/neighbourhood.ts";
import { passesFor, withOtherQueries } from "./shrink/passes.ts";
import { worsening } from "./shrink/worsen.ts";
import { GROUPS } from "./test-data/groups.ts";
import { suiteFor } from "./test-data/suite.ts";
import { admit, caseId, parseInput, reopen } from "./test-data/users-inputs.ts";

export const HDU_1175: Report["problem"] = {
  id: "hdu-1175",
  name: "HDU 1175 (Lianliankan)",
  spec: null,
  guessed: false,
};

/** `enforcesLimits` holds programs to the judge's own limits. */
export function lianliankan(rules: Rules = HDU_RULES, enforcesLimits = false): Problem<Puzzle> {
  return {
    about: HDU_1175,
    rules,
    environment: {
      LINKDIFF_TURNS: String(rules.turns),
      LINKDIFF_BORDER: rules.border ? "1" : "0",
      LINKDIFF_SAME_CELL: rules.sameCell,
    },
    notes: isNarrowed(rules) ? [phrase.note.narrowed] : [],
    samples: [{ name: phrase.boardError.sample, input: SAMPLE, answer: rightAnswers(SAMPLE, rules) }],
    enforcesLimits,
    limits: (runtime) => JUDGE_LIMITS[runtime === "java" ? "java" : "others"],
    builtIns: (session) => BUILT_INS.map((builtIn) => builtInSubmission(builtIn, session)),
    mending: async () => (await import("./mend/mending.ts")).mendingUnder(rules),

    parse: parseInput,
    print: writeBytes,
    validate: (text) => validate(text, rules.maxTile),
    isValid: (input) => isFair(input, rules),
    // Whatever a probe or a shrink comes up with, no solver is asked what lies outside a game's domain.
    pack: (cases) => [partInDomain(cases, rules), []],
    admit: (given, source, notes) => admit(given, source, notes, rules),
    split: BY_QUERIES,
    size: measure,
    describeSize,
    compare: compareSize,
    key: keyOf,

    answer: (input) => rightAnswers(input, rules),
    answerIn,
    tokens: wordsOf,
    printAnswer: writeAnswers,
    check: compare,

    stages: (trial) => stagesOf(trial, widerStages),
    endlessStage,
    findSlowness: searchForSlowness,
    precomputations,
    steering: (judge) => new BoardSteering(judge),
    isOrdinary: (input) => isOrdinaryInput(input, rules),

    needs: (input) => needsOf(input, rules),
    without: (need, input) => (need === "values" ? renumbered(input) : input.map(squeeze)),
    passes: (current) => passesFor(current, rules),
    lookalikes: (input) => withOtherQueries(input, rules),
    neighbourhood: (failure, seed) => neighbourhoodOf(failure, seed, rules),
    enumerate,
    worsening,

    symptoms: symptomsOf,
    mistake: mistakeIn,
    describe,
    pinpoint,
    explain,

    idOf: (input) => caseId(input, rules),
    suite: async ({ settings }) => ({ tests: suiteFor(rules, settings.large), groups: GROUPS }),
    summarise: (input) => summarise(input, rules),
    reopen: (given, stored) => reopen(given, stored, rules),
  };
}
