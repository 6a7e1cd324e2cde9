// What is wrong with a spec, or with an input that is read by one.
import { count, withCommas } from "../../wording.ts";

/** The text that stands where something else was expected. It is null at the end of the line. */
export type Found = string | null;

function expected(what: string, found: Found): string {
  return `expected ${what}, but found ${found === null ? "the end of the line" : JSON.stringify(found)}`;
}

const expecting =
  (what: string) =>
  (found: Found): string =>
    expected(what, found);

const NO_COMMAS = "Write large numbers without commas";
const OUTERMOST = "expected this kind of repeat to hold the whole input, apart from a count of cases before it";

export const specError = {
  at: (source: string, line: number, column: number, cause: string, excerpt: string, pointer: string): string =>
    `${source}:${line}:${column}: ${cause}\n  ${excerpt}\n  ${pointer}`,
  token: (token: string, found: Found): string => expected(`"${token}"`, found),
  endOfLine: expecting("the end of the line"),
  noLayout: 'expected lines that describe the input, such as "n  1 <= n <= 100", before any sample',

  // The header and the samples.
  key: (keys: readonly string[], found: Found): string =>
    expected(`one of ${keys.map((key) => `"${key}"`).join(", ")} before the colon`, found),
  repeatedKey: (key: string): string => `expected "${key}:" only once`,
  format: (known: number, found: Found): string => expected(String(known), found),
  newerFormat: (format: string, known: number): string =>
    `this spec is of format ${format}, newer than this linkdiff reads (${known}). Upgrade linkdiff`,
  problemName: expecting("the problem's name"),
  time: expecting('a time, such as "2 s" or "500 ms"'),
  memory: expecting('an amount, such as "256 MB"'),
  compare: expecting('"words", "any case", "within 1e-6" or "checker"'),
  programFile: expecting("the file of a program"),
  emptySampleInput: "expected the sample input below this line",
  emptySampleOutput: "expected the sample output below this line",
  noSampleInput: 'expected "sample input:" before this',
  noSampleOutput: 'expected "sample output:" after this sample input',

  // Cases, repeats and "one of".
  indentOfFirst: "expected this line to be indented as far as the first",
  indentOfBlock: "expected this line to be indented as far as the others of its block",
  closingLine: expecting('"end", or the closing line, such as 0 0 or "END"'),
  innerCases: OUTERMOST,
  innerUntil: `${OUTERMOST}. Elsewhere, name the count of lines, as in "repeat q until 0 0"`,
  afterCases: `${OUTERMOST}, so only "sum" and "cases" may follow it`,
  caseCountAlone: "expected the count of cases alone on its line",
  caseCountBounds: (name: string): string =>
    `expected bounds such as 1 <= ${name} <= 100. If one case alone is no valid input, give the count another name and leave out "cases"`,
  singleCase: 'expected many cases, as after "repeat t cases"',
  noBody: "expected the lines to repeat below this one, indented further",
  noValuesInBody: "expected some values among the lines to repeat",
  oneLineOnly: "expected just one line to repeat",
  repeatsTooDeep: (most: number): string => `expected at most ${most} repeats inside each other`,
  uniqueKeyword: expecting("a word with which no other of these lines begins"),

  // The values of a line.
  nameTaken: (name: string, line: number): string =>
    `expected a new name, but ${name} is already the name of a value on line ${line}`,
  gridAlone: "expected a grid to have its line to itself",
  tooManyDimensions: "expected at most two dimensions",
  indexForRange: (name: string): string =>
    `expected a range, as in ${name}[1..n]. A value that each round of a repeat has once is just ${name}`,
  badLength: "expected a length in terms of earlier single whole numbers",
  word: expecting("a word"),
  wordWithoutSpace: expecting("a word with no space in it"),
  textEndsLine: "expected text that may hold spaces to end its line",

  // Arithmetic.
  operand: expecting("a number or a name"),
  number: expecting("a number"),
  knownName: (names: readonly string[], found: Found): string =>
    expected(`a number or one of the names so far (${names.join(", ")})`, found),
  bracketsTooDeep: (most: number): string => `expected at most ${most} brackets and signs inside each other`,
  noValue: "expected a whole number of at most a million digits, but this gives none",
  oneArgument: (name: string): string =>
    `expected ${name} of two or more values. Of a whole list, say "at least one 5" or the like beside its bounds`,
  indexCount: (item: string): string => `expected ${item}, as that is its shape`,
  laterItem: (name: string): string => `expected an earlier item, as in ${name}[i-1] < ${name}[i]`,

  // Conditions.
  relation: expecting('a comparison such as "<="'),
  commaOrEnd: expecting('"," or the end of the line'),
  noComparison: "expected a comparison, such as 1 <= n <= 100",
  strayNumber: `expected a comparison, such as 1 <= n <= 100. ${NO_COMMAS}`,
  noNameInCondition: `expected a condition on some name. ${NO_COMMAS}`,
  boundedIndex: "expected no bounds on i or j, as those run through the whole list",
  noSuchIndex: (name: string): string =>
    `expected no i, j or whole list in a condition on ${name}, which has no such index`,
  noBounds: (name: string, item: string): string => `expected bounds for ${name}, such as 1 <= ${item} <= 100`,
  noLowerBound: (name: string, item: string): string =>
    `expected a lower bound for ${name}, such as 1 <= ${item} <= 100`,
  noUpperBound: (name: string, item: string): string =>
    `expected an upper bound for ${name}, such as 1 <= ${item} <= 100`,
  decimalCount: (most: number, found: Found): string => expected(`a count of decimals from 1 to ${most}`, found),
  misplacedDecimals: "expected the decimals after a value's first bounds, as in 0 <= x <= 1 with 2 decimals",
  noDecimals: (name: string): string =>
    `expected "with 2 decimals" or the like after these bounds, as ${name} is otherwise a whole number`,
  nameBeforeIn: expecting('a name before "in"'),
  alphabet: expecting('characters in quotes, such as ".#" or "a-z", or a choice such as {add, del}'),
  plainAlphabet: expecting(
    'just the characters, as in "a-z" or "ACGT". If brackets, dots or commas are among them, put those last',
  ),
  lengthOfFixedWord: (condition: string): string =>
    `expected no |…| around a word of a given length, but found ${condition}`,
  characterAsNumber: (condition: string): string =>
    `expected characters only beside characters, as in s[1] != "0" or s[i] in "a-z", but found ${condition}`,

  // Conditions on a whole list or repeat.
  ruleWithoutValues: "expected some values before this condition",
  ruleOnSingleValue: (name: string): string =>
    `expected this condition on a list or in a repeat, but a case has only one ${name}`,
  distinctAcrossLines: "expected the values of one line after distinct",
  countedCharacter: (name: string, found: Found): string =>
    expected(`one of the characters of ${name}, after its "in"`, found),
  quotedCharacter: expecting("a character in quotes"),
  summedName: expecting("the name of a value"),
  sumRelation: expecting('"<=", "=" or ">="'),
  sumAcrossBlocks: "expected a sum of values from one block",
  varyingSumBound: "expected a bound that stays the same for the whole sum",
  sumOfSingleValue: (name: string): string =>
    `expected a list, a repeat or many cases, as there is only one ${name} to add up`,
  lowerBoundOverCases: "expected only an upper bound on a sum over cases, as one case alone must be valid",
  edgeEnds: 'expected the two ends of an edge, as in "u v", or for a tree a list of parents',
  knownTooLate: (name: string): string => `expected a number that is known before the first ${name}`,

  // Why an input is refused. A word of the input arrives in quotes.
  tooManyCharacters: (most: number): string => `the input is over the limit of ${withCommas(most)} characters`,
  tooManyValues: (values: number, cases: number): string =>
    `the input is over the limit of ${withCommas(values)} values or ${withCommas(cases)} cases`,
  noCases: "there is no case in the input",
  endsEarly: (name: string): string => `the input ends where ${name} should be`,
  afterEnd: (word: string): string => `${word} follows the end of the input`,
  misspeltClosingLine: (words: string): string =>
    `these values equal the closing ${words} line, but are spelt in another way`,
  notWhole: (name: string, word: string): string => `${name} should be a whole number, but is ${word}`,
  notReal: (name: string, decimals: number, word: string): string =>
    `${name} should be a number with at most ${count(decimals, "decimal")}, but is ${word}`,
  wrongLength: (name: string, length: number, word: string, actual: number): string =>
    `${name} should begin a word of ${count(length, "character")}, but ${word} has ${actual}`,
  notInAlphabet: (name: string, word: string, alphabet: string): string =>
    `${name} is ${word}, which is not in ${alphabet}`,
  wrongKeyword: (keywords: readonly string[], word: string | null): string =>
    `expected ${keywords.join(" or ")}, but found ${word ?? "the end"}`,
  valueBreaks: (name: string, value: string, condition: string): string =>
    `${name} is ${value}, which breaks ${condition}`,
  groupBreaks: (name: string, condition: string): string => `${name} breaks ${condition}`,
  caseBreaks: (number: number, condition: string): string =>
    `case ${withCommas(number)} takes the input past ${condition}`,

  // Departures, after which the input is still read.
  noClosingLine: (words: string): string => `the closing ${words} line is missing`,
  oddNumber: "a number with a leading zero or an odd sign",
  extraValues: "more values than the spec has on this line",
  lateValues: "values that belong on the line before",
  withAdvice: (cause: string, advice: string): string => `${cause}. ${advice}`,
  useSigns: "Write conditions in signs and English keywords, such as 1 <= |s| <= 100 or a connected graph on 1..n",
  useSpaces: "Put spaces between the names on the left, as in n m",
  useBars: "The length of a word s is written |s|",
  useBrackets: (item: string): string => `Did you mean ${item}?`,
  useVertices: "Say what the vertices are, as in on 1..n",
};
