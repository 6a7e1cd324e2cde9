// Which style each field of one case gets.

import type { Slot } from "../../spec/build.ts";
import type { Int } from "../../spec/int.ts";
import { add, max, min, subtract, toInt } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Random } from "../random-source.ts";
import { anyTree, PARENTS } from "./graphs.ts";
import { anyBetween } from "./integers.ts";
import type { Scale } from "./scale.ts";
import type { Shape, Style } from "./shapes.ts";
import { SHAPES, shapesFor } from "./shapes.ts";
import {
  copyingPieces,
  inSteps,
  noFurtherThan,
  positionStyle,
  randomStyle,
  specialStyle,
  uniformStyle,
  withStructure,
} from "./styles.ts";

const MOST_REMEMBERED = 16;

export class StylePicker {
  /** Some of the numbers that the case has so far. */
  readonly earlier: Int[] = [];
  /** The items of the list before the latest, and of the latest. */
  private lists: [before: Int[], latest: Int[]] = [[], []];
  /** Set if fields share their styles: one style for all characters and words, and one for all numbers. */
  private readonly sharedStyles: Style[] | undefined;
  /** How many branches the latest "one of" has. */
  private branches = 1;

  constructor(
    private readonly roles: Roles,
    private readonly random: Random,
    private readonly scale: Scale,
  ) {
    this.sharedStyles = random.chance(0.3) ? [] : undefined;
  }

  remember(value: Int, { field, at }: Slot): void {
    const { earlier, random, scale } = this;
    if (scale.literals && !field.alphabet)
      earlier[earlier.length < MOST_REMEMBERED ? earlier.length : random.below(MOST_REMEMBERED)] = value;
    if (field.dimensions.length === 0) return;
    if (at === 0) this.lists = [this.lists[1], []];
    this.lists[1].push(value);
  }

  /** `slack` widens the values after dead ends. */
  styleFor(slot: Slot, slack: number): Style {
    const { random, roles, scale } = this;
    const { field } = slot;
    const name = scale.shape === "mixed" ? random.pick([undefined, ...shapesFor([field], roles)]) : scale.shape;
    const shape: Shape | undefined = name && SHAPES[name];
    const isSinglePosition = roles.positions.has(field) && field.dimensions.length === 0;
    if (roles.parents.has(field) && (shape || random.chance(0.6))) return this.parents(shape);
    if (shape && field.implied?.kind === "sort") return this.queryBranches(shape, slot);
    if (shape && isSinglePosition && field.depth > 0) return this.queryPositions(shape, slot);
    if (shape && (shape.suits?.(field, roles) ?? true)) {
      const styles = new Map<number, Style>();
      return (one) =>
        (styles.get(one.count) ?? (styles.set(one.count, shape.style(one.count, random)).get(one.count) as Style))(one);
    }
    return isSinglePosition ? withStructure(random, positionStyle(random)) : this.randomly(slot, slack);
  }

  private parents(shape: Shape | undefined): Style {
    const { random } = this;
    const parentOf = PARENTS[shape?.tree && shape.tree !== "funnel" ? shape.tree : anyTree(random)];
    return ({ least, most, count }) => add(least, parentOf(Number(subtract(most, least)) + 1, count + 1, random));
  }

  /** Walking queries take the branches in turn, so that each step of the walk gets one of each. */
  private queryBranches({ queries }: Shape, { field }: Slot): Style {
    this.branches = field.alphabet?.length ?? 1;
    return ({ at }) => (queries?.startsWith("walking") ? at % this.branches : this.random.below(this.branches));
  }

  /**
   * Walking queries pair each item with the next, which builds a chain. From halfway on, they mostly ask about its
   * start.
   */
  private queryPositions({ queries }: Shape, { field }: Slot): Style {
    const { random, roles } = this;
    const isStart = roles.starts.has(field);
    return ({ least, most, at, count }) => {
      if (queries === "widest") return isStart ? least : most;
      if (!queries) return random.pick([least, most, anyBetween(random, least, most)]);
      if (at > count / 2) return random.chance(0.8) === (queries === "walking up") ? least : most;
      const step = Math.floor(at / this.branches);
      const first = field.lower[0].kind === "constant" ? field.lower[0].value : 1;
      return queries === "walking up" ? add(first, step + Number(!isStart)) : subtract(most, step + Number(isStart));
    };
  }

  private randomly({ field, count, range }: Slot, slack: number): Style {
    const { random, roles, scale, earlier } = this;
    const { alphabet, decimals, implied } = field;
    const [isPosition, isSingle] = [roles.positions.has(field), field.depth + field.dimensions.length === 0];
    const mayBeUniform =
      (implied || field.rules.length > 0 || scale.shape) && (isPosition || alphabet || scale.magnitude === undefined);
    if (mayBeUniform && random.chance(0.6)) return uniformStyle(random);
    const span = field.choices?.length ?? max(subtract(range[1], range[0]), 1);
    // The bounds of a position may widen from item to item, so its magnitude comes from the scale's length.
    const magnitude = isPosition ? scale.length + 1 : add(alphabet ? span : min(scale.magnitude ?? span, span), slack);
    const [sharedStyles, kind] = [
      isPosition || implied || (isSingle && roles.lengths.size > 0) ? [] : (this.sharedStyles ?? []),
      Number(!alphabet),
    ];
    sharedStyles[kind] ??= randomStyle(random, alphabet && random.chance(0.3) ? 1 : magnitude, isSingle);
    let style = sharedStyles[kind];
    if (scale.literals && !alphabet && !field.choices && random.chance(0.8))
      style = specialStyle({ random, count, literals: scale.literals, earlier }, style);
    else if (decimals && random.chance(0.6))
      style = inSteps(toInt(10n ** BigInt(decimals - random.pick([0, 0, 1]))), style);
    const followsAList = field.dimensions.length === 1 && (this.lists[1].length > 0 || field.depth > 0);
    if (followsAList && random.chance(alphabet ? 0.4 : 0.15))
      style = copyingPieces(random, (at) => this.lists[at === 0 ? 1 : 0], style);
    else if (count > 2) style = withStructure(random, style);
    return scale.magnitude === undefined || decimals ? style : noFurtherThan(magnitude, style);
  }
}
