// A problem's description, from its spec or else from a guess.

import { spread } from "../../harness/model/input.ts";
import { guessSpec } from "../../spec/guess/guess.ts";
import type { Doubts } from "../../spec/guess/saved.ts";
import { doubtsIn, termLines } from "../../spec/guess/saved.ts";
import { cluesFromSource } from "../../spec/guess/source-clues.ts";
import type { Written } from "../../spec/guess/write.ts";
import { parseSpec } from "../../spec/parse.ts";
import { fieldsOf } from "../../spec/roles.ts";
import type { Layout, Spec } from "../../spec/spec.ts";
import { phrase } from "../../words/phrase.ts";
import type { Evidence } from "./evidence.ts";

/** At most so many tests, of at most this length, are used to guess a spec. */
const GUESSED_FROM = { tests: 12, characters: 20_000 };
export const NO_LAYOUT: Spec = { framing: { kind: "single" }, body: [], totals: [], programs: {}, samples: [] };

export interface Description {
  readonly text: string;
  /** Inputs are read and shrunk by this. */
  readonly spec: Spec;
  /** Inputs are generated from this. For a guess it may be narrower than `spec`, so as to stay near the samples. */
  readonly layout: Layout;
  /** An input is shrunk by this if it lies outside the bounds that the samples suggest. */
  readonly unbounded?: Layout;
  /** Whether a shrink may make a value larger. With no known upper bound, that may well make the input invalid. */
  readonly mayRaise?: boolean;
  /** The sentences of the statement, if there is one. */
  readonly statementText?: string;
  /** What is uncertain, if the spec is a guess. */
  readonly doubts?: Doubts;
}

function parseGuess(text: string): Spec {
  return parseSpec(text, phrase.problemError.guessedSpec);
}

/** Drops the conditions that come only from the samples, as a real input may break them. */
function withoutSampleBounds({ text: written, unread }: Written): Spec {
  const spec = parseGuess(written);
  for (const { conditions } of fieldsOf(spec.body))
    conditions.splice(0, conditions.length, ...conditions.filter(({ text }) => !unread.includes(text)));
  return spec;
}

export function fromSpec(text: string, source: string): Description {
  const spec = parseSpec(text, source);
  return { text, spec, layout: spec, doubts: spec.isGuess ? doubtsIn(text) : undefined };
}

/** `reference` is the source of a right program. With `isWide`, inputs are not kept near the tests. */
export function fromEvidence(
  { tests, statement, terms: found = {} }: Evidence,
  reference: string | undefined,
  isWide: boolean,
): Description {
  const texts = tests.map(({ input }) => input).sort((a, b) => a.length - b.length);
  const short = texts.filter(({ length }, at) => at === 0 || length <= GUESSED_FROM.characters);
  const guess = guessSpec(
    spread(short, GUESSED_FROM.tests),
    statement,
    reference === undefined ? undefined : cluesFromSource(reference),
  );
  // A term that the statement does not mention must not erase the one that a package states.
  const terms: typeof found = Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined));
  const header = termLines(terms)
    .map((line) => `${line}\n`)
    .join("");
  if (!guess)
    return {
      text: header,
      spec: { ...NO_LAYOUT, ...terms },
      layout: NO_LAYOUT,
      doubts: { promises: [], unread: [], narrow: [] },
    };
  const { wide, free, promises } = guess;
  const { text, unread, narrow } = isWide ? wide : guess.narrow;
  return {
    text: `${header}${header && "\n"}${text}`,
    spec: { ...withoutSampleBounds(wide), ...terms },
    unbounded: withoutSampleBounds(free),
    statementText: statement?.sentences.map(({ quote }) => quote).join("\n"),
    mayRaise: wide.narrow.length === 0,
    layout: parseGuess(text),
    doubts: { promises, unread, narrow: isWide ? [] : narrow },
  };
}
