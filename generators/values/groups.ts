// Values that a rule ties together. Drawn one by one, a sorted list would rush to its upper bound and a tree would be a
// bush, so each group is planned when its first value is asked for.

import type { Slot } from "../../spec/build.ts";
import { evaluate, fieldsIn, isBare } from "../../spec/evaluate.ts";
import type { Int } from "../../spec/int.ts";
import { clamp, divide, multiply, subtract } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Field, Graph, Rule, Sum } from "../../spec/spec.ts";
import type { Watcher } from "../../spec/watchers.ts";
import { itemFor, valuesLeft } from "../../spec/watchers.ts";
import type { Random } from "../random-source.ts";
import type { GraphPlan, TreeShape } from "./graphs.ts";
import { anyTree, planEdges, planParents } from "./graphs.ts";
import { anyBetween } from "./integers.ts";
import type { Style } from "./shapes.ts";
import { arranged } from "./styles.ts";

type SumWatcher = Watcher & { rule: Rule & Sum };

const isSum = (watcher: Watcher): watcher is SumWatcher => watcher.rule.kind === "sum";
const TRIES = 8;

/** The groups of one case. */
export class Groups {
  /** For each field, the values of its latest group. */
  private readonly plans = new Map<Field, readonly Int[]>();
  /** Whether a bounded sum is spread over all its values, and not used up by the first ones. */
  private readonly spreadsSums: boolean;
  /** Under `at most k`, the share of k that the counted value is aimed at. */
  private readonly countedShare: number;

  constructor(
    private readonly roles: Roles,
    private readonly random: Random,
    private readonly tree: TreeShape | undefined,
  ) {
    this.spreadsSums = random.chance(0.7);
    this.countedShare = random.pick([0, 0.1, 0.5]);
  }

  /** The value to try for the slot, given its field's style. It may tighten the slot's bounds. */
  wanted(slot: Slot, style: Style): Int {
    const { field, at, watchers } = slot;
    const edge = this.roles.ends.get(field);
    if (at === 0 && !edge) this.planList(slot, style);
    else if (at === 0 && edge && field === (edge.graph.from ?? field)) this.planGraph(slot, edge.graph, edge.to);
    let own = style;
    for (const watcher of watchers)
      if (isSum(watcher)) own = watcher.rule.counted ? this.counting(watcher, own) : this.spreading(watcher, slot, own);
    return this.plans.get(field)?.[at] ?? own(slot);
  }

  private planList(slot: Slot, style: Style): void {
    const { field, count, cols, range } = slot;
    const order = field.rules.find((rule) => rule.kind === "order");
    const isOwn = (rule: Rule): boolean =>
      rule.kind === "distinct" &&
      rule.fields.length === 1 &&
      (field.dimensions.length === 0 || rule.depth === field.depth);
    const isDistinct = field.rules.some(isOwn) || order?.isStrict === true;
    if (!order && !isDistinct) return;
    const [least, most] = range;
    const values = Array.from({ length: count }, (_, at) =>
      clamp(style({ ...slot, least, most, at, row: Math.floor(at / cols), col: at % cols }), least, most),
    );
    this.plans.set(field, arranged(this.random, values, most, isDistinct, order?.isRising));
  }

  private planGraph({ field, count, scope, range }: Slot, graph: Graph, to: Field): void {
    const { random, plans } = this;
    const [first, last] = [graph.vertices.first, graph.vertices.last].map((end) => Number(evaluate(end, scope)));
    const names = (bounds: Field["lower"]): boolean => bounds.flatMap(fieldsIn).includes(field);
    const vertices = Math.max(1, last - first + 1);
    const plan: GraphPlan = {
      graph,
      vertices,
      edges: graph.from ? count : vertices - 1,
      shape: this.tree,
      isOrdered: graph.from ? names(to.lower) : this.roles.parents.has(to),
      hasNoLoops: graph.isSimple || graph.isAcyclic || to.conditions.some(({ test }) => fieldsIn(test).includes(field)),
    };
    if (graph.from) {
      const edges = planEdges(random, plan);
      for (const [end, one] of [field, to].entries())
        plans.set(
          one,
          edges.map((edge) => first + edge[end]),
        );
      return;
    }
    const skipped = Number(evaluate(field.dimensions[0].first, scope)) - first;
    // A shape keeps each parent before its children.
    const shape = plan.isOrdered ? (plan.shape ?? anyTree(random)) : plan.shape;
    const parents = planParents(
      random,
      { ...plan, shape },
      count < vertices ? (skipped > 0 ? 0 : vertices - 1) : undefined,
    );
    plans.set(
      field,
      parents.slice(skipped).map((parent) => (parent >= 0 ? first + parent : range[0] < first ? range[0] : range[1])),
    );
  }

  /** The counted value falls anywhere with equal chance, and as often as the rule asks. */
  private counting({ rule, sum }: SumWatcher, style: Style): Style {
    return (slot) => {
      const { field, scope, least, most } = slot;
      const atLeast = rule.least && Number(evaluate(rule.least, scope)) - Number(sum?.());
      const atMost = rule.most && Number(evaluate(rule.most, scope)) - Number(sum?.());
      const counted = rule.counted ? itemFor(field, rule.counted, scope) : 0;
      const places = valuesLeft(rule, slot) + 1;
      if (this.random.chance((atLeast ?? this.countedShare * (atMost ?? 0)) / places)) return counted;
      const value = style(slot);
      if (value !== counted || atMost === undefined) return value;
      // Replace the surplus value with one that no rule counts.
      const isFree = (other: Int): boolean =>
        !field.rules.some((one) => one.kind === "sum" && one.counted && itemFor(field, one.counted, scope) === other);
      let free: Int | undefined;
      for (let tries = 0; tries < TRIES; tries++) {
        const other = anyBetween(this.random, least, most);
        free ??= isFree(other) ? other : undefined;
      }
      return free ?? least;
    };
  }

  private spreading({ rule, sum }: SumWatcher, slot: Slot, style: Style): Style {
    const limit = rule.most ?? rule.least;
    if (!this.spreadsSums || !isBare(rule.term) || !limit) return style;
    const fair = divide(subtract(evaluate(limit, slot.scope) ?? 0, sum?.() ?? 0), valuesLeft(rule, slot) + 1);
    if (rule.most) slot.most = clamp(subtract(multiply(fair, 2), slot.range[0]), slot.least, slot.most);
    return rule.least && rule.most ? ({ least, most }) => anyBetween(this.random, least, most) : style;
  }
}
