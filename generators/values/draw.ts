// Random cases for a spec: how long its lists are, and what to do when a value breaks a condition.

import { COST } from "../../harness/model/input.ts";
import { comesBefore } from "../../spec/bounds.ts";
import type { Chooser, Slot } from "../../spec/build.ts";
import { allowedNear, brokenBy, build } from "../../spec/build.ts";
import { evaluate, fieldsIn } from "../../spec/evaluate.ts";
import type { Int } from "../../spec/int.ts";
import { add, clamp, divide, max, min, multiply, subtract } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Case, Field, Layout, Table } from "../../spec/spec.ts";
import { casesThatFit } from "../../spec/totals.ts";
import type { Random } from "../random-source.ts";
import { Groups } from "./groups.ts";
import { anyBetween } from "./integers.ts";
import type { Scale } from "./scale.ts";
import type { Shape, Style } from "./shapes.ts";
import { SHAPES } from "./shapes.ts";
import { specialBetween } from "./special.ts";
import { StylePicker } from "./style-picker.ts";
import { uniformStyle } from "./styles.ts";

const TRIES = { value: 12, round: 30, case: 80 };
const REACH = 100;

class RandomChooser implements Chooser {
  readonly retries = TRIES.round;
  private readonly styles = new Map<Field, Style>();
  private readonly shape: Shape | undefined;
  private readonly groups: Groups;
  private readonly stylePicker: StylePicker;
  /** Whether positions mostly name the non-zero cells of a grid. */
  private readonly targetsCells: boolean;
  /** The second coordinate of the cell that `targetCell` has just picked. */
  private otherCoordinate: number | undefined;

  constructor(
    private readonly roles: Roles,
    private readonly random: Random,
    private readonly scale: Scale,
    /** Widens lengths and values. It grows with dead ends, as the conditions may rule out all small values. */
    private slack: number,
    private readonly onDeadEnd: (field: Field) => void,
  ) {
    this.targetsCells = random.chance(0.6);
    this.stylePicker = new StylePicker(roles, random, scale);
    this.shape = scale.shape && scale.shape !== "mixed" ? SHAPES[scale.shape] : undefined;
    this.groups = new Groups(roles, random, this.shape?.tree);
  }

  within(): Chooser {
    return this;
  }

  choose(slot: Slot): Int | undefined {
    const value = this.draw(slot);
    if (value === undefined) this.refused(slot.field);
    else this.stylePicker.remember(value, slot);
    return value;
  }

  refused(field: Field): void {
    this.onDeadEnd(field);
    // The styles of a line may give too few different values for `distinct`, so fall back to uniform ones.
    if (!field.rules.some(({ kind }) => kind === "distinct")) return;
    for (const other of this.styles.keys())
      if (other.line === field.line) this.styles.set(other, uniformStyle(this.random));
    this.slack++;
  }

  private draw(slot: Slot): Int | undefined {
    const { field } = slot;
    if (slot.least > slot.most) return undefined;
    const planned =
      field.rules.length > 0 || this.roles.ends.has(field)
        ? this.groups.wanted(slot, (one) => this.wanted(one))
        : this.wanted(slot);
    const { least, most } = slot;
    const wanted = clamp(planned, least, most);
    if (!brokenBy(wanted, slot)) return wanted;
    const isLength = this.roles.lengths.has(field);
    if (!(isLength && this.scale.isFull) && !field.choices) {
      // Try ever further from the wanted value, and finally anywhere.
      for (let tries = 1; tries <= TRIES.value; tries++) {
        const reach =
          tries < TRIES.value - 3 || isLength ? multiply(1 + this.slack, 1 + (tries >> 1)) : subtract(most, least);
        const value = anyBetween(
          this.random,
          clamp(subtract(wanted, reach), least, most),
          clamp(add(wanted, reach), least, most),
        );
        if (!brokenBy(value, slot)) return value;
      }
    }
    const [near] = allowedNear(wanted, slot, REACH);
    return near ?? this.greatestBelow(wanted, slot);
  }

  /**
   * Binary search for the greatest valid value, for a bound on a product or a sum, which holds up to some value and no
   * further.
   */
  private greatestBelow(tooGreat: Int, slot: Slot): Int | undefined {
    const [first] = allowedNear(clamp(0, slot.least, slot.most), slot, TRIES.value);
    if (first === undefined) return undefined;
    let [good, bad] = [first, tooGreat];
    for (let steps = 64; steps > 0 && subtract(bad, good) > 1; steps--) {
      const middle = divide(add(good, bad), 2);
      if (brokenBy(middle, slot)) bad = middle;
      else good = middle;
    }
    return good;
  }

  private wanted(slot: Slot): Int {
    const { roles, otherCoordinate } = this;
    const { field } = slot;
    this.otherCoordinate = undefined;
    if (roles.lengths.has(field)) return this.length(slot);
    let style = this.styles.get(field);
    if (!style) {
      style = this.stylePicker.styleFor(slot, this.slack);
      this.styles.set(field, style);
    }
    if (field.choices)
      return field.choices[
        Number(clamp(style({ ...slot, least: 0, most: field.choices.length - 1 }), 0, field.choices.length - 1))
      ];
    return otherCoordinate ?? this.targetCell(slot) ?? style(slot);
  }

  private length({ field, least, most, scope }: Slot): Int {
    const { random, scale } = this;
    const { earlier } = this.stylePicker;
    const { only = field, others = 0, literals } = scale;
    const longest = clamp(add(least, (only === field ? scale.length : others) + this.slack), least, most);
    // A sparse graph gets only a tree's count of edges, as any further edge would be a shortcut along a path.
    const { vertices } = this.roles.edgeCounts.get(field) ?? {};
    const isSparse =
      vertices && (this.shape ? this.shape.tree?.endsWith("path") : !scale.isFull && random.chance(0.15));
    if (isSparse && fieldsIn(vertices.last).every((size) => comesBefore(size, field)))
      return min(longest, subtract(evaluate(vertices.last, scope) ?? 0, evaluate(vertices.first, scope) ?? 0));
    if (scale.isFull) return this.shape?.length?.(Number(longest)) ?? longest;
    // A size of something that is not listed adds no values to the case, so it may be as large as any other value.
    if (this.roles.ranges.has(field) && this.roles.ends.size === 0 && !scale.magnitude && random.chance(0.3))
      return specialBetween(least, most, { random, count: 1, literals: literals ?? [], earlier });
    if (literals && scale.length > COST.tiny)
      return specialBetween(least, longest, { random, count: 1, literals, earlier });
    // Favour long lists, as the smaller scales have covered the short ones.
    return max(anyBetween(random, least, longest), anyBetween(random, least, longest));
  }

  /** One coordinate of a non-zero cell, as queries about a sparse grid seldom hit such a cell by chance. */
  private targetCell({ field, scope }: Slot): number | undefined {
    const cell = this.targetsCells ? this.roles.cells.get(field) : undefined;
    if (!cell) return undefined;
    const { grid, row } = cell;
    const table = scope.rounds[grid.depth]?.[grid.slot] as Table | undefined;
    if (!table?.items) return undefined;
    const [firstRow, firstCol] = grid.dimensions.map(({ first }) => Number(evaluate(first, scope)));
    for (let tries = 0; tries < TRIES.value; tries++) {
      const at = this.random.below(table.items.length);
      if (!table.items[at]) continue;
      const place = [firstRow + Math.floor(at / table.cols), firstCol + (at % table.cols)];
      this.otherCoordinate = place[field === row ? 1 : 0];
      return place[field === row ? 0 : 1];
    }
    return undefined;
  }
}

/**
 * Up to `most` cases that fit in one run. There are fewer if the conditions keep failing, last on the field `stuckAt`.
 */
export function drawInput(
  layout: Layout,
  roles: Roles,
  random: Random,
  scale: Scale,
  most: number,
): { cases: Case[]; stuckAt?: Field } {
  const cases: Case[] = [];
  let stuckAt: Field | undefined;
  const onDeadEnd = (field: Field): void => {
    stuckAt = field;
  };
  // A large case takes long to come to its dead end.
  const tries = scale.length > COST.small ? TRIES.case / 10 : TRIES.case;
  for (let misses = 0; cases.length < most && misses < tries; ) {
    const drawn = build(layout, new RandomChooser(roles, random, scale, misses >> 3, onDeadEnd));
    if (drawn) cases.push(drawn);
    misses = drawn ? 0 : misses + 1;
  }
  return { cases: cases.slice(0, casesThatFit(layout, cases).fit), stuckAt };
}
