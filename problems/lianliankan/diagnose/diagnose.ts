// Names a program's fault by finding a model in the zoo that behaves in the same way.
import type { Judge } from "../../../harness/judge/judge.ts";
import { type Outcome, outOfResources } from "../../../harness/judge/outcome.ts";
import { type Surveyed, survey } from "../../../harness/judge/survey.ts";
import { needIn } from "../../../harness/model/batch.ts";
import { spread } from "../../../harness/model/input.ts";
import type { Diagnosis } from "../../../harness/model/report.ts";
import type { Runnable } from "../../../solvers/run-built-in.ts";
import { ORDERS } from "../../../solvers/search/directions.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { endsAt } from "../puzzle/ends.ts";
import { isSmall, PLAIN_KIND, rulesIn } from "../puzzle/rules.ts";
import { behavesAlike, type Model, modelsOf } from "./model.ts";
import { adviseOnRules, otherRuleModels } from "./other-rules.ts";
import { matchPattern, type PatternFamily } from "./pattern-match.ts";
import { closest, evidenceOf, indistinguishable, type ProbeAnswers, searchProbes } from "./search-match.ts";

export interface Diagnosed {
  readonly diagnosis: Diagnosis;
  /** The model fails as the program does, so it can be traced and run in the program's place. */
  readonly model: Runnable & { readonly fault?: Model["fault"] };
}

interface Probing {
  readonly probes: number;
  /** Whether many probes may share a process. */
  readonly packs: boolean;
}

const PROBES_ALONE = 500;
const ASKED_AGAIN = 60;
const MOST_ORDERS_NAMED = 4;

const causeOf = ({ fault }: Model): Text => phrase.fault.cause(fault.name);

function diagnosisOf({ fault: { name } }: Model, summary: Text): Diagnosis {
  return { fault: name, summary, advice: phrase.fault.cure(name) };
}

/** Labels the model with every direction order that answers alike, as naming only one would be a guess. */
function withOrders(model: Model, alike: readonly Model[]): Model {
  const orders = alike.flatMap(({ order }) => order ?? []);
  if (orders.length < 2) return model;
  if (orders.length === ORDERS.length) return { ...model, label: phrase.variant.inAnyOrder };
  if (orders.length <= MOST_ORDERS_NAMED) return { ...model, label: phrase.variant.inOrders(orders) };
  return { ...model, label: phrase.variant.inManyOrders(model.order ?? orders[0], orders.length - 1) };
}

/** Whether state left by earlier boards spoilt the probes, and so may hide a fault that a fresh process would show. */
async function isMaskedByHistory(
  judge: Judge<Puzzle>,
  { right, wrong }: Surveyed<Puzzle>,
  asked: number,
): Promise<boolean> {
  return (
    right.length + wrong.length < asked / 2 || (await survey(judge, spread(wrong, ASKED_AGAIN), false)).right.length > 0
  );
}

async function diagnoseSearch(
  judge: Judge<Puzzle>,
  failure: Outcome<Puzzle>,
  { probes, packs }: Probing,
): Promise<Diagnosed | undefined> {
  const rules = rulesIn(judge.problem);
  const explains = (model: Runnable): boolean => behavesAlike(model, failure, rules, true);
  const faults = modelsOf("search").filter(explains);
  const ruleSets = otherRuleModels(rules).filter(explains);
  if (faults.length + ruleSets.length === 0) return undefined;

  const bestMatch = (evidence: ProbeAnswers): Diagnosed | undefined => {
    const asked = evidence.probes.length;
    const fault = closest(faults, (model) => model.fault, evidence, rules);
    const other = closest(ruleSets, (model) => model, evidence, rules);
    const otherRules =
      other?.agreed === asked && other.twins.length === 0 ? adviseOnRules(other.model, rules) : undefined;
    if (fault && (!otherRules || fault.agreed === asked)) {
      const reordered = faults.filter(
        (model) => model.fault === fault.model.fault && model.implementation === fault.model.implementation,
      );
      const model = withOrders(fault.model, indistinguishable(reordered, evidence, rules));
      const summary = phrase.report.sentences([
        phrase.evidence.search(causeOf(model), model.label, fault.agreed, asked, evidence.wrong),
        ...fault.twins.map((twin) => phrase.evidence.twin(causeOf(twin))),
        ...(otherRules ? [otherRules] : []),
      ]);
      const twins = fault.twins.length > 0 ? fault.twins.map((twin) => twin.fault.name) : undefined;
      return { model: fault.model, diagnosis: { ...diagnosisOf(model, summary), twins, otherRules } };
    }
    if (!other || !otherRules) return undefined;
    const match = phrase.evidence.search(phrase.fault.otherRules, "", asked, asked, evidence.wrong);
    const summary = phrase.report.sentences([match, otherRules]);
    return {
      model: other.model,
      diagnosis: { fault: "other-rules", summary, advice: phrase.fault.rulesAdvice, otherRules },
    };
  };
  const probe = (amount: number, packed: boolean): Promise<Surveyed<Puzzle>> =>
    survey(judge, searchProbes(failure.batch.input()[0], amount, rules), packed);

  const packed = packs ? await probe(probes, true) : undefined;
  const found = packed && bestMatch(evidenceOf(packed, rules));
  if (found || !judge.startsFast || (packed && !(await isMaskedByHistory(judge, packed, probes)))) return found;
  return bestMatch(evidenceOf(await probe(Math.min(PROBES_ALONE, probes / 10), false), rules));
}

function familiesFor({ session, problem }: Judge<Puzzle>, failure: Outcome<Puzzle>): PatternFamily[] {
  const input = failure.batch.input();
  const need = needIn(failure.batch);
  if (need === "values") return rulesIn(problem).maxTile > PLAIN_KIND ? ["kinds"] : [];
  if (outOfResources(failure)) return [];
  if (need === "size") return session.settings.large ? ["size"] : [];
  if (need === "history") return ["history"];
  if (failure.trouble) return failure.trouble === "bad-output" || failure.trouble === "letter-case" ? ["output"] : [];
  return endsAt(input, 0) === "pair" ? ["history"] : ["ends"];
}

/** Names the fault from behaviour alone, or not at all: a wrong diagnosis is worse than none. */
export async function diagnose(
  judge: Judge<Puzzle>,
  failure: Outcome<Puzzle>,
  probing: Probing,
): Promise<Diagnosed | undefined> {
  const input = failure.batch.input();
  const oneWrongSearch = !failure.trouble && failure.expected.length === 1 && endsAt(input, 0) === "pair";
  if (oneWrongSearch && needIn(failure.batch) !== "values" && isSmall(failure.batch.cost, rulesIn(judge.problem))) {
    const found = await diagnoseSearch(judge, failure, probing);
    if (found) return found;
  }
  for (const family of familiesFor(judge, failure)) {
    const match = await matchPattern(judge, failure, family, rulesIn(judge.problem));
    if (!match) continue;
    const { model, probes } = match;
    return { model, diagnosis: diagnosisOf(model, phrase.evidence.pattern(causeOf(model), model.label, probes)) };
  }
  return undefined;
}
