import type { Text } from "../../words/phrase.ts";
import type { Failure } from "./report.ts";

/** A test that the audit offers. */
export interface Addition {
  name: string;
  catches: string[];
  /** The bounds that it reaches and no test does. */
  reaches: Text[];
  input: string;
  size: Text;
  expected: string[];
  /** As its file of answers would hold it. */
  output: string;
  file?: string;
}

export interface AuditReport {
  format: 1;
  tests: number;
  invalid: { file: string; problems: Text[] }[];
  wrongAnswers: { file: string; problem: Text }[];
  caught: string[];
  /** Each of those, under the smallest test that catches it. */
  catches: { file: string; solvers: string[] }[];
  letThrough: { solver: string; summary?: Text }[];
  /** Programs in `accepted` that fail this test, or else one of our cases. */
  wronglyAccepted: { solver: string; file?: string; verdict?: Failure }[];
  /** Wrong programs that get another verdict than the one that is claimed for them. */
  mislabelled: { solver: string; claimed: string; verdict: Failure | "AC" }[];
  /** Valid inputs on which two accepted programs differ. Either may be wrong, or the validator may allow too much. */
  disputes: { solver: string; reference: string; message: Text; input: string }[];
  /** The bounds of the spec that no test reaches. */
  unreached: Text[];
  /** Solvers that pass the tests and all else that was tried, so that nothing shows them to be faulty. */
  notFaulty: string[];
  notRun: { solver: string; reason: Text }[];
  additions: Addition[];
  notes: Text[];
}
