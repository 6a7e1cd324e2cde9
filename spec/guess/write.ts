// Writes a draft as a spec. Bounds and alphabets that the statement did not give come from the samples.

import type { Draft } from "./draft.ts";
import type { Observed, Width } from "./samples.ts";
import { fromSamples } from "./samples.ts";
import type { Value } from "./values.ts";
import { measureOf } from "./values.ts";

/** A problem that counts its cases is assumed to allow at least this many. */
const LEAST_CASES = 10;
const PLAIN_BOUNDS = /^([-\d][\d^*]* <=? )([\w[\]]+)( <=? [\w^*+-]+)$/;

/** The text of a spec, and those of its conditions that were inferred from the samples alone. */
export interface Written {
  readonly text: string;
  readonly unread: readonly string[];
  /** The `unread` conditions that may exclude many valid inputs. */
  readonly narrow: readonly string[];
}

/** Joins `1 <= n <= 9` and `1 <= m <= 9` into `1 <= n, m <= 9`. */
function merged(conditions: readonly string[]): string[] {
  const groups: { low?: string; high?: string; texts: string[] }[] = [];
  for (const condition of conditions) {
    const [, low, name = condition, high] = PLAIN_BOUNDS.exec(condition) ?? [];
    const last = groups.at(-1);
    if (low && last?.low === low && last.high === high) last.texts.push(name);
    else groups.push({ low, high, texts: [name] });
  }
  return groups.map(({ low = "", high = "", texts }) => low + texts.join(", ") + high);
}

class Writer {
  readonly unread: string[] = [];
  readonly narrow: string[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly width: Width,
  ) {}

  /** The conditions of a value's line, with the alphabet, bounds and decimals that the value still lacks. */
  completed(conditions: readonly string[], value: Value): string[] {
    const [known, seen, measure] = [
      this.draft.about(value),
      fromSamples(value, this.width, this.draft.values),
      measureOf(value),
    ];
    const alphabet = known.alphabet ?? seen.alphabet;
    const own = alphabet ? [`${value.name} in ${alphabet}`] : [];
    for (const list of known.alphabet ? [] : [this.unread, this.narrow]) list.push(...own);
    // A choice among whole words has no length and no characters to speak of.
    const onCharacters = new RegExp(`\\|${value.name}\\||\\b${value.name}\\[\\d|^(?:at|exactly) `);
    if (alphabet.startsWith("{")) return [...own, ...conditions.filter((one) => !onCharacters.test(one))];
    if (!measure) return [...own, ...conditions];
    return [
      ...own,
      ...withDecimals(this.bounded(conditions, value, measure, seen), measure, known.decimals ?? seen.decimals),
    ];
  }

  /** A missing bound goes into the condition that has the other one. */
  private bounded(conditions: readonly string[], value: Value, measure: string, seen: Observed): readonly string[] {
    const { draft, width } = this;
    const [{ least, cap, isSigned }, [hasLower, hasUpper]] = [draft.about(value), draft.boundsOf(value)];
    if (hasLower && hasUpper) return conditions;
    const countsCases = draft.hasCases && value.row === draft.rows[0];
    const most = countsCases && width === "narrow" ? Math.max(LEAST_CASES, Number(seen.most)) : seen.most;
    const half = conditions.findIndex((one) =>
      hasLower ? /<=? (\S+)$/.exec(one)?.[1] === measure : one.startsWith(`${measure} <`),
    );
    const upper = hasUpper ? / ([\d^*]+)$/.exec(conditions[half] ?? "")?.[1] : (cap ?? most);
    const lower = isSigned && upper ? `-${upper}` : (least ?? seen.least);
    const whole = `${hasLower ? "" : `${lower} <= `}${conditions[half] ?? measure}${hasUpper ? "" : ` <= ${cap ?? most}`}`;
    const isCut = !hasUpper && !cap;
    if (isCut || (!hasLower && least === undefined)) this.unread.push(whole);
    if (isCut && !countsCases) this.narrow.push(whole);
    return half < 0 ? [whole, ...conditions] : conditions.with(half, whole);
  }
}

/** The decimals must follow a real number's first bounds. */
function withDecimals(conditions: readonly string[], measure: string, decimals: number): readonly string[] {
  if (decimals === 0) return conditions;
  const own = conditions.find((one) => /^[-\d][^<]*<=? (\S+) <=? \d[^<]*$/.exec(one)?.[1] === measure);
  return [
    `${own ?? `-10^18 <= ${measure} <= 10^18`} with ${decimals} decimals`,
    ...conditions.filter((one) => one !== own),
  ];
}

export function writeSpec(draft: Draft, width: Width): Written {
  const writer = new Writer(draft, width);
  const text = draft.textWith((row) => {
    const conditions = row.values.reduceRight((all, value) => writer.completed(all, value), draft.conditionsOf(row));
    // The conditions of a wide spec are not merged, so that each can be dropped alone.
    return width === "narrow" ? merged(conditions) : conditions;
  });
  return { text, unread: writer.unread, narrow: writer.narrow };
}
