// Clues from prose: the values that the sentences about the input name, in their order.

import type { Clue, Clues } from "../guess/clues.ts";
import { asFormula, nameOf } from "../guess/clues.ts";
import { branchesIn } from "./format.ts";
import { AMOUNT } from "./glossary.ts";
import type { Sentence } from "./sentences.ts";
import { LITERAL, literalOf, MENTION, plainFormulas } from "./sentences.ts";

const COUNT = `(?<![\\w[^*+-]|(?:number-|(?<![Ee]ach )line) \\(?)(?!(?:is|in|of|to|or|as|by|on|an|at|be|it|no|if)\\b)(?:${AMOUNT}|[A-Za-z]\\[\\w\\])`;
const NOUN =
  "integer|int|number|real|digit|string|word|character|letter|name|element|value|item|score|height|weight|price|cost|coordinate";
const ADJECTIVE = `(?:atmost|below|range \\S+) \\S+(?= \\p{sc=Han})|(?!(?:${NOUN})s?\\b|lines?\\b|of|and|the\\b|in\\b|is\\b|are\\b|each|contain|follow|with)[A-Za-z-]{3,}|\\p{sc=Han}+`;
/** Such as "a[1],a[2],…,a[n]". */
const LIST = String.raw`(?<list>[A-Za-z]+)\[(?<from>[^\]]+)\](?:[, <≤>≥]\k<list>\[[^\]]+\])*[, <≤>≥]?…[, <≤>≥]?\k<list>\[(?<to>[^\]]+)\]`;
const EVENT = new RegExp(
  [
    `[Ll]ines? (?<start>${AMOUNT})(?: to |\\.\\.)(?<end>${AMOUNT})`,
    `(?<rounds>${COUNT}) (?:(?:more|following|next|subsequent) )?(?:lines|rows)\\b`,
    "(?<line>(?:[Ss]econd|[Tt]hird|[Ff]ourth|[Ff]ifth|[Ll]ast|[Ff]inal|(?<![Ee]ach (?:of the )?)(?:[Nn]ext|following)) (?:input )?line\\b|\\b(?:[Tt]he (?:second|third|fourth|next|last)) (?=has|contains|holds|gives)|next 1 lines|(?<!\\b(?:each|on|in) )\\b(?:an?|1|another) (?:single )?line (?=with|containing|holding|giving|of )|\\b(?:[Tt]hen|Next|After that|Finally),? (?:there is|comes|follows) |(?<![Ee]ach |per )[Ll]ine [2-9]\\b(?![-+.]))",
    `(?:(?<count>${COUNT}) (?<pairs>pairs of )?(?:(?:${ADJECTIVE}) ){0,4})?\\b(?<noun>(?:${NOUN})s?)(?: (?:numbers?|values?))?\\b(?! of (?!length|${COUNT}|lowercase|uppercase)|-)`,
    LIST,
    `(?<literal>${LITERAL})`,
    MENTION.replace("([A", "(?<base>[A").replace("([^", "(?<index>[^"),
  ].join("|"),
  "gu",
);
/** Brackets that hold bounds, or a remark. */
const ASIDE = /\((?:[^()]|\([^()]*\))*\)/g;
const BETWEEN_NAMES = /^[ ,:—]*(?:(?:and|then|with|is|分别|依次)[ ,:]*)*$/;
/** A number that is bounded by its length, or is not decimal, is best generated as a word. */
const NUMERAL =
  /binary (?:notation|system|number|repr)|(?:atmost|range \S+) \S+ digits\b(?! after)|length of (?:the )?(?:number|notation|integer)|number of (?:its )?digits (?:in \S+ (?:\S+ )?)?(?:atmost|is)|(?:integer|number) whose length|sequence of digits/;
const DESCRIBES_INPUT =
  /\b(?:[Ll]ines?|has|holds|contain\w*|follow\w*|given|consists?|next|[Ii]nput|case)\b|[输包给有行]/;
const MOST_UNNAMED = 4;

function typeOf(noun: string, rest: string): Clue["type"] {
  if (/^(?:string|word|character|letter|name)/.test(noun))
    return /\bspaces\b/.test(rest.replace(/(?:without|no|not contain|[无没不]\S*)( any)? spaces/, ""))
      ? "line"
      : "text";
  return noun.startsWith("digit")
    ? "digits"
    : noun.startsWith("real")
      ? "real"
      : /^int/.test(noun)
        ? "number"
        : undefined;
}

/** The names of several letters, which only their place in a formula shows to be names. */
function longNames(sentences: readonly Sentence[]): Set<string> {
  const formulas = sentences.map(({ text }) => text).join(" ");
  return new Set(formulas.match(/(?<=[≤<][\w,[\]]*)\b[A-Za-z]{2,}(?=[\w,[\]]*[≤<])|\b[A-Za-z]{2,}(?=\[\w+\])/g));
}

/** How many lines go from one line's number to another's, as from 2 to n+1 or from n+2 to n+m+1. */
function linesBetween(first: string, last: string): string {
  const [before, upTo] = [first, last].map((number) => number.split(/(?=[-+])/).map((term) => term.replace("+", "")));
  const sum = (terms: readonly string[]): number => terms.reduce((all, term) => all + (Number(term) || 0), 0);
  const names = upTo.filter((term) => Number.isNaN(Number(term)) && !before.includes(term));
  const extra = sum(upTo) - sum(before) + 1;
  return [...names, ...(extra === 0 ? [] : [extra])].join("+").replace("+-", "-");
}

class ProseReader {
  readonly values: Clue[] = [];
  private rounds: string | undefined;
  /** The values that were counted, as in "two integers", and still have no names. */
  private unnamed: Clue[] = [];
  private readonly declared = new Set<Clue>();
  private firstOfRounds = 0;
  private type: Clue["type"];
  /** Where the last noun or declared name ended. A name straight after that is declared too. */
  private declaredUpTo = -1;

  constructor(
    private readonly names: ReadonlySet<string>,
    private readonly bounded: ReadonlySet<string>,
  ) {}

  read(sentence: Sentence): void {
    const text = sentence.text.replace(ASIDE, (aside) =>
      /[≤<≥>]|\p{L}{3}/u.test(aside) ? " ".repeat(aside.length) : aside,
    );
    [this.declaredUpTo, this.type] = [-1, undefined];
    for (const { groups: found = {}, index, 0: whole } of text.matchAll(EVENT)) {
      const [at, end, before] = [sentence.at + index, index + whole.length, text.slice(0, index)];
      const isDeclared = this.declaredUpTo >= 0 && BETWEEN_NAMES.test(text.slice(this.declaredUpTo, index));
      const isBounded = /^ ?\([^()]*[≤<≥>]/.test(sentence.text.slice(end));
      if (found.end) this.newLines(linesBetween(this.formula(found.start), this.formula(found.end)));
      else if (found.rounds) this.newLines(found.rounds === "1" ? undefined : this.formula(found.rounds));
      else if (found.line) this.newLines(undefined);
      else if (this.names.has(found.noun)) this.mention(found.noun, undefined, at, isDeclared || isBounded, isDeclared);
      else if (found.noun) this.noun(found, at, before, sentence.text.slice(end));
      else if (found.list) this.list(found, at);
      else if (found.literal) this.quoted(literalOf(sentence, found.literal), at);
      else if (this.isName(found.base, found.index, text.slice(end), isBounded))
        this.mention(found.base, found.index, at, isDeclared || isBounded, isDeclared);
      else continue;
      if (found.noun || found.list || found.line || found.rounds || isDeclared || isBounded) this.declaredUpTo = end;
    }
    if (NUMERAL.test(text)) this.spellOut();
    // "It contains two integers" may be followed by a sentence that names them, but no later one does.
    this.unnamed = this.unnamed.filter(({ at = 0 }) => at >= sentence.at);
  }

  private formula(count: string): string {
    return asFormula(count, (word) => this.values.some((clue) => nameOf(clue) === word));
  }

  private isName(base: string, index: string | undefined, after: string, isBounded: boolean): boolean {
    if (index !== undefined || isBounded) return (base.length <= 2 && base !== "th") || this.names.has(base);
    if (/^-?(?:th|st|nd)\b/.test(after) || base === "I") return false;
    if (/^a$/i.test(base)) return /^(?:[^ ]|$| (?:[^A-Za-z]|and\b|of\b|is\b|[A-Za-z]\b|consist|with\b))/.test(after);
    return base.length === 1 || this.names.has(base) || /^[cdfpst][xy]$/.test(base);
  }

  /** Starts a new group of lines. If the last group was counted but had no named value, it gets an unnamed one. */
  newLines(rounds: string | undefined): void {
    const isEmpty =
      this.rounds !== undefined && !this.values.some((clue) => clue.rounds === this.rounds && !clue.isDoubtful);
    if (isEmpty && rounds !== this.rounds)
      this.values.splice(this.firstOfRounds, 0, { rounds: this.rounds, at: this.values.at(-1)?.at });
    [this.rounds, this.unnamed, this.type, this.firstOfRounds] = [rounds, [], undefined, this.values.length];
  }

  /** Marks the one or two numbers that have no bounds as strings of digits. */
  private spellOut(): void {
    const numbers = this.values.filter(
      ({ isDoubtful, length, type, base }) =>
        !isDoubtful && !length && type !== "text" && !this.bounded.has(base ?? ""),
    );
    if (this.values.every(({ type, isDoubtful }) => type !== "text" || isDoubtful))
      for (const clue of numbers.length <= 2 ? numbers : [])
        Object.assign(clue, { type: "text", isWord: true, isNumeral: true });
  }

  /** Reads a quoted line of names, such as "x y r". */
  private quoted(literal: string, at: number): void {
    const items = literal.split(" ").map((word) => /^([A-Za-z]{1,2})(?:\[(\w+)\])?$/.exec(plainFormulas(word)));
    if (items.length > 1)
      for (const item of items.every(Boolean) ? items : []) this.mention(item?.[1] ?? "", item?.[2], at, true);
  }

  private add(clue: Clue): Clue {
    const value = { rounds: this.rounds, type: this.type, ...clue };
    this.values.push(value);
    return value;
  }

  private noun({ count, noun, pairs }: Record<string, string>, at: number, before: string, after: string): void {
    const length = count === undefined || /^a$/i.test(count) || count === "1" ? undefined : this.formula(count);
    const latest = this.values.at(-1);
    const isSpelling = /^(?:character|letter|digit)/.test(noun);
    this.type = typeOf(noun, after);
    // In "a string of n letters", the letters are no further value.
    if (
      isSpelling &&
      latest?.type &&
      latest.type !== "number" &&
      /(?:string|word|It|consist\w*)\b(?!.*\bline\b)/.test(before)
    ) {
      latest.length ??= /atmost|atleast|range|below/.test(before.slice(-30)) ? undefined : length;
      return;
    }
    const isRemark =
      /(?:\b(?:[Aa]ll|[Tt]hese|[Bb]oth|of the|given(?<=the given))|[每前后这]) $|—(?!.*(?:line|and|,))|\b(?:where|denot|represent|guaranteed|atmost|atleast|precision)/.test(
        before,
      ) || !DESCRIBES_INPUT.test(before + after);
    const isNew =
      count !== undefined ||
      (this.values.length === 0 && /的 (?:\S+ )?$/.test(before)) ||
      /(?:contains?|consists? of|given|follows?|has|holds|is|line)(?: (?:an?|the|single|only|[\w-]+(?:ive|ty|ary)|,))* $/.test(
        before,
      );
    if (!isNew) return;
    // "The next n lines have two strings. Each has the strings s and t" speaks of them twice.
    if (
      count === undefined &&
      this.unnamed.length > 0 &&
      this.unnamed.every((clue) => (clue.at ?? 0) < at - before.length && !clue.length)
    )
      return;
    const isFew = !isSpelling && Number(length) <= MOST_UNNAMED;
    const clue = {
      at,
      isWord: /^(?:string|word)/.test(noun),
      isDoubtful: isRemark || (count === undefined && !/^(?:str|word|int)/.test(noun)),
    };
    const added = pairs
      ? [0, 1].map(() => this.add({ ...clue, rounds: length }))
      : isFew
        ? Array.from({ length: Number(length) }, () => this.add(clue))
        : [this.add({ ...clue, length })];
    if (!isRemark || this.unnamed.length === 0) this.unnamed = added;
  }

  /** A list such as "a[1],…,a[n]" names the values that so far were only counted. */
  private list({ list: base, from, to }: Record<string, string>, at: number): void {
    const [first, last] = [from, to].map((index) =>
      index.includes(",") ? index.split(",")[1] : index.replace(/^i(?=\w)/, ""),
    );
    const length = this.formula(first === "0" ? `${last}+1`.replace("-1+1", "") : first === "2" ? `${last}-1` : last);
    const [clue, ...others] = this.unnamed;
    const known = this.values.find(
      (one) => one.base === base && !one.index && this.declared.has(one) && (one.length || one.rounds),
    );
    if (known) return;
    this.forget([...others, ...this.values.filter((one) => one.base === base && !one.index)]);
    const list = Object.assign(clue ?? this.add({ at }), {
      base,
      length,
      first,
      isIndexed: true,
      isDoubtful: !clue && !this.bounded.has(base),
    });
    // "The next n lines have a[1], …, a[n]" puts one on each.
    if (list.rounds === length && !from.includes(",") && !/^i\w/.test(from) && !clue?.length)
      Object.assign(list, { length: undefined });
    if (clue) this.declared.add(clue);
    this.unnamed = [];
  }

  private forget(clues: readonly Clue[]): void {
    for (const clue of clues) this.values.splice(this.values.indexOf(clue), 1);
  }

  private mention(base: string, written: string | undefined, at: number, isDeclared: boolean, isBeside = true): void {
    const isIndexed = written !== undefined && /^(?:[ijk]|i,[j\d]|i[-+]1)$/.test(written);
    const index = isIndexed ? written.match(/\d$/)?.[0] : written;
    const isNewItem = isIndexed && isDeclared;
    const same = this.values.find(
      (one) =>
        one.base === base &&
        (one.index === index || (!one.index && (one.length || one.isIndexed)) || (isIndexed && !index)) &&
        !(isNewItem && !one.isIndexed && !one.length && one.rounds !== this.rounds),
    );
    if (same && (this.declared.has(same) || !isDeclared)) return;
    if (!isDeclared && /^[ij]$/.test(base)) return;
    if (same) this.forget([same]);
    const [open] = this.unnamed;
    // "Six integers a, b, c, …" are so many single values.
    if (open && isDeclared && isBeside && !isIndexed && /^\d+$/.test(open.length ?? "") && open.type !== "text") {
      open.length = undefined;
    }
    const fits =
      open &&
      ((isDeclared && (isBeside || !open.length)) || isIndexed || (open.length === undefined && open.type !== "text"));
    const clue = fits
      ? (this.unnamed.shift() as Clue)
      : this.add({ at, isDoubtful: !isDeclared && !this.bounded.has(base), type: isBeside ? this.type : undefined });
    Object.assign(clue, { base, index, isIndexed }, isDeclared && { isDoubtful: false });
    if (isDeclared || fits) this.declared.add(clue);
  }
}

export function cluesFromProse(sentences: readonly Sentence[], all: readonly Sentence[]): Clues {
  const text = sentences.map((sentence) => sentence.text).join(" ");
  const limits = all.flatMap((one) => (one.part === "story" || one.part === "output" ? [] : one.text)).join(" ");
  const bounded = [
    ...(limits.match(/\S*[≤<≥≠]\S*|\S+(?= (?:is |are )?(?:range|atmost) \d)/g) ?? []),
    ...(text.match(/\S+ lines/g) ?? []),
  ]
    .join()
    .replace(/\[[^\]]*\]/g, "");
  const reader = new ProseReader(
    longNames(all),
    new Set(bounded.match(/[A-Za-z]+/g)?.filter((name) => !/^[ij]$/.test(name))),
  );
  for (const sentence of sentences) reader.read(sentence);
  reader.newLines(undefined);
  const isCounted =
    /(?:(?:number|amount) of ?|indicating the )(?:input |the |test )?cases|\b[A-Za-z] (?:\([^)]*\) )?cases/.test(
      text.replace(/\b(?:a|atmost \w+) cases/g, ""),
    );
  const isOpen =
    /multiple (?:cases|\w+ instances)|\bEOF\b|terminat|end of (?:the )?input|[Ii]nput ends|ends the input|结束/.test(
      text,
    );
  const isHinted = /[Ee]ach (?:cases?|scenario)\b|每组|每个测试/.test(text);
  return {
    values: reader.values,
    branches: branchesIn(all),
    cases: isCounted ? "counted" : isOpen ? "open" : isHinted ? "possible" : undefined,
  };
}
