// Which bounds of a spec some inputs reach.

import type { Scale } from "../../../generators/values/scale.ts";
import type { Bounds } from "../../../harness/commands/audit/gaps.ts";
import type { Input } from "../../../harness/model/input.ts";
import { spread } from "../../../harness/model/input.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { Chooser } from "../../../spec/build.ts";
import { build } from "../../../spec/build.ts";
import { constant, evaluate, isBare, operation, partsOf } from "../../../spec/evaluate.ts";
import { itemName } from "../../../spec/expression.ts";
import type { Int } from "../../../spec/int.ts";
import { add, subtract, withPoint } from "../../../spec/int.ts";
import { printInput } from "../../../spec/print.ts";
import { fieldsOf } from "../../../spec/roles.ts";
import type { Case, Condition, Expression, Field, Rule, Spec, Table, Values } from "../../../spec/spec.ts";
import type { Watcher } from "../../../spec/watchers.ts";
import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import { readIfFits } from "../raw.ts";
import type { InputSource } from "../source.ts";

/**
 * One end of a range, as `low <= high`. It is reached when `high - low` equals `gap`, which is 1 for a strict
 * inequality.
 */
interface Bound {
  readonly text: Text;
  readonly low: Expression;
  readonly high: Expression;
  readonly gap: number;
}

const LENGTHS = [1, 3];
const SHAPES = ["least", "greatest", "nearBounds"] as const;
const TINY_CASES = 40;
const CASES_TO_FILL_A_SUM = 1000;

function boundsIn(field: Field, { test, text }: Condition): Bound[] {
  if (test.kind !== "operation" || !/^[<>]/.test(test.operator) || field.alphabet) return [];
  const [low, high] = test.operator.startsWith("<") ? test.operands : test.operands.toReversed();
  const gap = Number(test.operator.length === 1);
  const isOwn = (side: Expression): boolean => partsOf(side).some((part) => isBare(part) && part.field === field);
  const [inner] = low.kind === "operation" && low.operator === "abs" ? low.operands : [];
  const ends: [Expression, Expression][] = inner
    ? [
        [operation("-", constant(0), high), inner],
        [inner, high],
      ]
    : [[low, high]];
  return ends.map(([least, most]) => {
    const isUpper = isOwn(least);
    const [own, other] = isUpper ? [least, most] : [most, least];
    const value = isBare(own) && other.kind === "constant" ? add(other.value, isUpper ? -gap : gap) : undefined;
    const name = itemName(field);
    return {
      text:
        value === undefined
          ? phrase.audit.bound(name, isUpper, text)
          : phrase.audit.boundAt(name, clip(withPoint(value, field.decimals ?? 0), 40), text),
      ...{ low: least, high: most, gap },
    };
  });
}

export class SpecBounds implements Bounds {
  private readonly ofFields: Map<Field, Bound[]>;
  private readonly ofSums: Map<Rule, Text>;
  /** The bounds on a whole run, such as its number of cases, each with a test of whether an input reaches it. */
  private readonly ofRuns: [Text, (input: Input<Case>) => boolean][];

  constructor(
    private readonly session: Session<Case>,
    private readonly spec: Spec,
    private readonly source: InputSource,
  ) {
    const [fields, { totals, framing }] = [fieldsOf(spec.body), spec];
    const rules = fields.flatMap((field) => field.rules);
    // A tree, a permutation and a sum each add bounds that the user never wrote.
    const implicit = [...totals, ...rules.filter(({ kind }) => kind !== "order")].map(({ text }) => text);
    const written = (field: Field): Condition[] => field.conditions.filter(({ text }) => !implicit.includes(text));
    this.ofFields = new Map(fields.map((field) => [field, written(field).flatMap((one) => boundsIn(field, one))]));
    const sums = rules.filter(
      (rule) => rule.kind === "sum" && rule.most && !rule.least && !totals.some(({ term }) => term === rule),
    );
    this.ofSums = new Map(sums.map((rule) => [rule, phrase.audit.sumBound(rule.text)]));
    this.ofRuns = totals.map(({ term, most, text }, at) => [
      term.kind === "constant" && framing.kind === "count"
        ? phrase.audit.boundAt(framing.count.name, String(most), text)
        : phrase.audit.sumBound(text),
      (input) => input.reduce<Int>((sum, one) => add(sum, one.totals[at]), 0) === most,
    ]);
    if (framing.kind === "count")
      this.ofRuns.unshift([
        phrase.audit.boundAt(framing.count.name, "1", totals[0].text),
        ({ length }) => length === 1,
      ]);
  }

  /** Gives no bounds if an input does not fit a guessed spec, as that input may reach any of them. */
  unreachedBy(inputs: readonly Input<Case>[]): Text[] {
    const { spec, ofFields, ofSums, ofRuns, session } = this;
    const open = new Set([
      ...ofRuns.map(([text]) => text),
      ...[...ofFields.values()].flat().map(({ text }) => text),
      ...ofSums.values(),
    ]);
    for (const given of inputs) {
      if (open.size === 0) break;
      const input = session.problem.about.guessed ? readIfFits(spec, printInput(spec, given)) : given;
      if (!input) return [];
      for (const [text, isReached] of ofRuns) if (isReached(input)) open.delete(text);
      for (const one of input) this.visit(one, open);
    }
    return [...open];
  }

  extremes(): Input<Case>[] {
    const { session, source } = this;
    const { large, seed } = session.settings;
    const longest = source
      .steps(large)
      .slice(-1)
      .map(({ length }): Scale => ({ length, isFull: true }));
    const scales = [
      ...[0, ...LENGTHS].map((length): Scale => ({ length, isFull: true })),
      ...source.lopsided(large),
      ...longest,
    ];
    const draws: [Scale, number][] = [
      ...scales.flatMap((scale) => SHAPES.map((shape): [Scale, number] => [{ ...scale, shape }, 1])),
      ...[...LENGTHS.map((length) => ({ length })), { length: 0 }].map((scale): [Scale, number] => [
        { ...scale, shape: "nearBounds" },
        source.manyCases || Math.min(source.mostCases, CASES_TO_FILL_A_SUM),
      ]),
      ...(source.mostCases > 1 && Number.isFinite(source.mostCases) && large
        ? longest.map((scale): [Scale, number] => [scale, CASES_TO_FILL_A_SUM])
        : []),
    ];
    const drawn = draws.map(([scale, cases], at) => source.draw(`${seed}/bounds/${at}`, scale, cases));
    const inputs = [...spread(source.tiny, TINY_CASES).map((one) => [one]), ...drawn];
    return inputs.filter(({ length }) => length > 0).sort(session.problem.compare);
  }

  /** Builds the case again from its values, and deletes from `open` each bound that a value reaches. */
  private visit({ values }: Case, open: Set<Text>): void {
    const limits = new Map<Watcher, Int | undefined>();
    const replay = (own: Values): Chooser => ({
      within: (slot, round) => replay((own[slot] as Values[])[round]),
      choose: ({ field, at, scope, watchers }) => {
        const held = own[field.slot] as Int | Table;
        scope.item = typeof held === "object" ? held.items[at] : held;
        for (const { text, low, high, gap } of this.ofFields.get(field) ?? []) {
          const [least, most] = open.has(text) ? [evaluate(low, scope), evaluate(high, scope)] : [];
          if (least !== undefined && most !== undefined && subtract(most, least) === gap) open.delete(text);
        }
        for (const watcher of watchers)
          if (watcher.rule.kind === "sum" && watcher.rule.most) limits.set(watcher, evaluate(watcher.rule.most, scope));
        return scope.item;
      },
    });
    build(this.spec, replay(values));
    for (const [{ rule, sum }, most] of limits) if (sum?.() === most) open.delete(this.ofSums.get(rule) ?? "");
  }
}
