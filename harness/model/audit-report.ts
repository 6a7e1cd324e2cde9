// The result of `audit`. Its JSON has these fields.

import type { Text } from "../../words/phrase.ts";
import type { Failure } from "./report.ts";

/** A new test that the audit proposes. */
export interface Addition {
  name: string;
  catches: string[];
  /** The bounds that this test reaches and no existing test does. */
  reaches: Text[];
  input: string;
  size: Text;
  expected: string[];
  /** The contents of its answer file. */
  output: string;
  file?: string;
}

export interface AuditReport {
  format: 1;
  tests: number;
  invalid: { file: string; problems: Text[] }[];
  wrongAnswers: { file: string; problem: Text }[];
  caught: string[];
  /** The `caught` solvers, each under the smallest test that catches it. */
  catches: { file: string; solvers: string[] }[];
  letThrough: { solver: string; summary?: Text }[];
  /** Programs in `accepted` that fail the test `file`, or with no `file`, one of the built-in cases. */
  wronglyAccepted: { solver: string; file?: string; verdict?: Failure }[];
  /** Wrong programs that get another verdict than the one that is claimed for them. */
  mislabelled: { solver: string; claimed: string; verdict: Failure | "AC" }[];
  /** Valid inputs on which two accepted programs differ. Either may be wrong, or the validator may allow too much. */
  disputes: { solver: string; reference: string; message: Text; input: string }[];
  /** The bounds of the spec that no test reaches. */
  unreached: Text[];
  /** Solvers that pass the tests and every other input that was tried. */
  notFaulty: string[];
  notRun: { solver: string; reason: Text }[];
  additions: Addition[];
  notes: Text[];
}
