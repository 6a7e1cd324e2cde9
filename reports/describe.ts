// The one description of a finding. The terminal, the page and the library only lay it out.

import type { Diagnosis, Finding } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { type FaultName, isFaultName } from "../words/en/catalogue.ts";
import type { Text } from "../words/phrase.ts";
import { worded } from "../words/phrase.ts";
import type { Field, View } from "./view.ts";

export interface Description {
  /** What happened. */
  readonly title: string;
  /** What was asked, and the answers. */
  readonly answers: readonly Field[];
  /** The likely cause, and what to try. */
  readonly fields: readonly Field[];
  /** What the cause rests on. */
  readonly evidence: readonly Field[];
  /** The size of the input, if there is one to show. */
  readonly size?: string;
}

/** Whether a verdict rests only on inputs that may not be valid. */
export function isGuessed(findings: readonly Finding[]): boolean {
  return findings.length > 0 && findings.every(({ assumed }) => assumed.length > 0);
}

export function shownVerdict(verdict: string, words: Catalogue, findings: readonly Finding[] = []): string {
  const names: Record<string, string | undefined> = words.verdictName;
  return `${names[verdict] ?? verdict}${isGuessed(findings) ? "?" : ""}`;
}

/** The faults that are equally likely, of those that this release has words for. */
export function faultsOf({ fault, twins = [] }: Diagnosis): FaultName[] {
  return [fault, ...twins].filter(isFaultName);
}

/** Completes "the program …", with the cause or else with the symptom. */
export function inBrief({ diagnosis, kind, unrecognised }: Finding, words: Catalogue): string {
  if (unrecognised) return words.report.clauses([words.report.otherProblem, words.report.symptom(kind)]);
  if (diagnosis?.fault === "other-rules") return words.fault.otherRules;
  const causes = diagnosis ? faultsOf(diagnosis).map(words.fault.cause) : [];
  return causes.length > 0 ? words.report.either(causes) : words.report.symptom(kind);
}

export function describeFinding(finding: Finding, words: Catalogue, view: View): Description {
  const { message, detail, diagnosis, facts, caveats = 0, minimality } = finding;
  const { report } = words;
  const field = (label: string, texts: readonly Text[]): Field[] =>
    texts.length > 0 ? [{ label, texts: worded(texts, words) }] : [];
  const { causes, cures } = view.causes(finding, words);
  const [isProved, scope, size] = [
    minimality.level === "proved",
    worded(minimality.scope, words),
    worded(finding.size, words),
  ];
  return {
    title: worded(message, words),
    answers: view.answers(finding, words),
    fields: [
      ...(detail ? [{ label: report.detail, texts: worded(detail, words).split(/\r?\n/), verbatim: true }] : []),
      ...field(report.assumed, finding.assumed),
      ...field(report.cause, causes),
      ...field(report.try, cures),
      ...field(report.note, facts.slice(0, caveats)),
    ],
    evidence: [
      ...field(report.match, diagnosis ? [diagnosis.summary] : []),
      ...field(report.probes, facts.slice(caveats)),
      ...field(report.smallest, size ? [words.evidence[isProved ? "proved" : "unproved"](scope)] : []),
    ],
    size: size && isProved ? words.finding.provedSmallest(size) : size,
  };
}
