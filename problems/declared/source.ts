import { Random } from "../../generators/random-source.ts";
import { drawInput } from "../../generators/values/draw.ts";
import { tinyCases } from "../../generators/values/enumerate.ts";
import type { Scale } from "../../generators/values/scale.ts";
import { costWith, scaleFor } from "../../generators/values/scale.ts";
import type { ShapeName } from "../../generators/values/shapes.ts";
import { shapesFor } from "../../generators/values/shapes.ts";
import { COST } from "../../harness/model/input.ts";
import type { Session } from "../../harness/session/session.ts";
import type { Int } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import { fieldsOf, rolesOf } from "../../spec/roles.ts";
import type { Case, Field, Layout, Values } from "../../spec/spec.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import type { drawOne } from "./drawing.ts";
import { compareSize } from "./size.ts";

/** The sizes to aim for, in values. `--no-large` keeps to those up to `COST.large`. */
const COSTS = [COST.tiny, 100, 1000, COST.large, 100_000, 2_000_000];
const LEAST_VALUES_FOR_A_THREAD = 50_000;
const MOST_LOPSIDED = 4;
const TRIES_AT_A_SIZE = 12;
const SMALL_LENGTHS = [0, 1, 2, 3, 5, 7, 11];
/** How many tiny cases are enumerated, by whether many cases can share a run. */
const TINY_CASES = { packed: 3000, alone: 450 };

/** A bound on the number of cases is tested if it is above `least`, by a run of at most so many cases and values. */
const MANY = { least: 1000, cases: 200_000, values: 2_000_000 };

/** Single digits, and then ever wider values, up to the bounds themselves. */
export const MAGNITUDES: readonly (Int | undefined)[] = [8, 100, 10_000, 1_000_000, undefined];
/** The magnitude that keeps values to a single digit. */
export const [NARROW] = MAGNITUDES;

/** One step in the size of a spec's cases. */
export interface SizeStep {
  readonly length: number;
  /** About how many values a case of that length holds. */
  readonly cost: number;
}

/** The inputs that can be made from one spec. */
export class InputSource {
  readonly roles: Roles;
  /** The sizes that a person could check by hand, and the sizes above those, both in rising order. */
  readonly small: readonly SizeStep[];
  readonly larger: readonly SizeStep[];
  readonly shapes: readonly ShapeName[];
  /** How each large case was drawn, so that one like it can be drawn at another size. */
  readonly origins = new WeakMap<Case, { seed: string; scale: Scale }>();
  private enumerated: Case[] | undefined;

  constructor(readonly layout: Layout) {
    const roles = rolesOf(layout);
    this.roles = roles;
    const steps = COSTS.map((cost) => scaleFor(layout, roles, cost));
    const longest = steps[steps.length - 1].length;
    const lengths = new Set(SMALL_LENGTHS.map((length) => Math.min(length, longest)));
    this.small = [...lengths].map((length) => ({ length, cost: costWith(layout, roles, { length }) }));
    this.larger = steps.filter(({ length }, at) => length > Math.max(...lengths) && length !== steps[at - 1]?.length);
    this.shapes = shapesFor(fieldsOf(layout.body), roles);
  }

  /** The most cases that a run may hold. */
  get mostCases(): number {
    const { framing, totals } = this.layout;
    const counts = totals.flatMap(({ term, most }) => (term.kind === "constant" ? Number(most) : []));
    return framing.kind === "single" ? 1 : Math.min(...counts);
  }

  /** How many of the smallest cases a run needs to test the bound on their number. 0 if that bound is low or absent. */
  get manyCases(): number {
    const { mostCases, small } = this;
    if (mostCases <= MANY.least || !Number.isFinite(mostCases)) return 0;
    return Math.min(mostCases, MANY.cases, Math.ceil(MANY.values / small[0].cost));
  }

  /** Three of the small steps, at which special values and shapes are tried. They coincide if the spec has few sizes. */
  get keySteps(): Readonly<Record<"shortest" | "handSized" | "dozen", SizeStep>> {
    const [shortest, handSized, dozen] = [1, 3, 6].map((at) => this.small[Math.min(at, this.small.length - 1)]);
    return { shortest, handSized, dozen };
  }

  /** Every tiny case, smallest first. */
  get tiny(): readonly Case[] {
    this.enumerated ??= tinyCases(this.layout, this.roles, TINY_CASES[this.mostCases > 1 ? "packed" : "alone"]).sort(
      (a, b) => compareSize([a], [b]),
    );
    return this.enumerated;
  }

  /** All the steps, or with `large` unset only those that `--no-large` allows. */
  steps(large: boolean): SizeStep[] {
    return [...this.small, ...this.larger].filter(({ cost }) => large || cost <= COST.large);
  }

  /** Like `steps`, without the small ones. */
  largerSteps(large: boolean): SizeStep[] {
    return this.steps(large).filter((step) => this.larger.includes(step));
  }

  /** A small size, with any kind of values. */
  randomSmallScale(random: Random, literals: Scale["literals"]): Scale {
    const magnitude = random.pick([4, NARROW, NARROW, 20, random.pick(MAGNITUDES)]);
    const { length } = random.pick([...this.small.slice(-3), ...this.small.slice(2, 5)]);
    return random.chance(0.2) ? { length, literals } : { length, magnitude };
  }

  /** Scales at which one length is long and the others are short. There are none if the spec has only one length. */
  lopsided(large: boolean): Scale[] {
    const { layout, roles } = this;
    const lengths = [...roles.lengths].slice(0, MOST_LOPSIDED);
    const mostValues = large ? COSTS[COSTS.length - 1] : COST.large;
    // The other lengths are least, or about a square root, which gives a dense graph or many queries on a few items.
    const others = [
      0,
      Math.floor(Math.sqrt(2 * (this.larger.findLast(({ cost }) => cost <= mostValues)?.length ?? 50))),
    ];
    if (lengths.length < 2) return [];
    return others.flatMap((other) =>
      lengths.map((only) => ({ ...scaleFor(layout, roles, mostValues, only, other), isFull: true })),
    );
  }

  /** One valid input of up to `cases` cases. It is empty if no try satisfies the spec's conditions. */
  draw(seed: string, scale: Scale, cases: number): Case[] {
    const drawn = drawInput(this.layout, this.roles, new Random(seed), scale, Math.min(cases, this.mostCases)).cases;
    for (const one of drawn) if (one.cost > COST.small) this.origins.set(one, { seed, scale });
    return drawn;
  }

  /**
   * Like `draw`, but a large case is drawn in a worker thread. Its values are drawn again here if they are ever needed.
   */
  async drawFor(session: Session, seed: string, scale: Scale, cases: number): Promise<Case[]> {
    const { layout, roles } = this;
    if (Math.min(cases, this.mostCases) > 1 || costWith(layout, roles, scale) <= LEAST_VALUES_FOR_A_THREAD)
      return this.draw(seed, scale, cases);
    const drawn = (await session.inThread("drawing", "drawOne", { layout, seed, scale })) as ReturnType<typeof drawOne>;
    const redraw = (): Values => this.draw(seed, scale, 1)[0].values;
    return drawn.map((facts) => {
      let values: Values | undefined;
      const one = {
        ...facts,
        get values(): Values {
          values ??= redraw();
          return values;
        },
      };
      this.origins.set(one, { seed, scale });
      return one;
    });
  }

  /** Throws if the spec allows no input, as a program would then be passed on its samples alone. */
  requireSomeInput(): void {
    this.any(0, false);
  }

  /** One input, whose size and shape the seed chooses too. */
  any(seed: number | string, large: boolean): Case[] {
    const random = new Random(seed, "any");
    let stuckAt: Field | undefined;
    const all = this.steps(true);
    const modest = all.slice(0, this.small.length + 1);
    // The conditions may hold at only a few sizes, so each size gets its turn if the chosen one gives nothing.
    const steps = large ? all.slice(-1) : [random.pick(modest), ...modest];
    for (let tries = 0; tries < steps.length * TRIES_AT_A_SIZE; tries++) {
      const { length } = steps[Math.floor(tries / TRIES_AT_A_SIZE)];
      const variant = random.pick<Partial<Scale>>([
        { shape: "mixed" },
        { shape: random.pick(this.shapes) },
        { literals: [] },
        {},
        {},
      ]);
      const scale = {
        length,
        isFull: large,
        magnitude: variant.literals ? undefined : random.pick(MAGNITUDES),
        ...variant,
      };
      const drawn = drawInput(this.layout, this.roles, random, scale, large ? 1 : random.between(1, 4));
      if (drawn.cases.length > 0) return drawn.cases;
      stuckAt = drawn.stuckAt;
    }
    throw new UserError(
      stuckAt ? phrase.problemError.noValidValue(stuckAt.name, stuckAt.line) : phrase.problemError.noValidInput,
    );
  }
}
