// How judges name their tests.
import { basename, sep } from "node:path";
import { DRAFT } from "./draft.ts";

export interface TestNames {
  readonly input: string;
  readonly answers?: string;
}

/** What an input's name looks like, and what its answers may then be called. */
const SCHEMES: readonly { input: RegExp; answers(name: string): string[] }[] = [
  {
    input: /\.in$/i,
    answers: (name) =>
      ["ans", "out"].flatMap((word) => [name.slice(0, -2) + word, name.replace(/\bin(?=[\\/]|$)/gi, word)]),
  },
  // Hydro, where the two may also lie in folders called input and output.
  {
    input: /^input\d*\.txt$/i,
    answers: (name) => [/input(?=\d*\.txt$)/i, /input/gi].map((word) => name.replace(word, "output")),
  },
  // Polygon.
  { input: /^\d+$/, answers: (name) => [`${name}.a`] },
];

/** An ICPC package keeps inputs that are meant to be invalid, and macOS puts a stub in a zip for each file. */
const IGNORED = /^(?:invalid_inputs?|__MACOSX|\._.*)$/;

/** The tests among these files, in any letter case. */
export function testsAmong(files: readonly string[]): TestNames[] {
  const known = new Map(files.map((name) => [name.toLowerCase(), name]));
  return files.flatMap((input) => {
    const scheme = SCHEMES.find((one) => one.input.test(basename(input)));
    if (!scheme || input.split(sep).some((part) => IGNORED.test(part) || DRAFT.test(part))) return [];
    return { input, answers: scheme.answers(input).flatMap((name) => known.get(name.toLowerCase()) ?? [])[0] };
  });
}

/** Tests run in order of name, so the number keeps the small ones first. */
export function stemOf(name: string, number: number): string {
  return `${String(number).padStart(3, "0")}-${name.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-|-$/g, "")}`;
}

const DEFAULT_NAMES = { input: "test.in", answers: "test.ans" };

function numberIn({ input }: TestNames): number {
  return Number(/\d{1,9}/.exec(basename(input)) ?? 0);
}

/** Names that go on from the highest-numbered test: after `09.in` and `09.out` come `10.in` and `10.out`. */
export function namesAfter(tests: readonly TestNames[], titles: readonly string[]): Required<TestNames>[] {
  const highest = tests.reduce((most, test) => Math.max(most, numberIn(test)), 0);
  const last = tests.filter(({ answers }) => answers).sort((a, b) => numberIn(b) - numberIn(a))[0] ?? DEFAULT_NAMES;
  const isPlainlyNumbered = /^\D*\d+(?:\.[a-z]+)?$/i.test(basename(last.input));
  return titles.map((title, at) => {
    const number = highest + at + 1;
    const renamed = (path: string): string => {
      const name = basename(path);
      if (isPlainlyNumbered) return name.replace(/\d+/, (digits) => String(number).padStart(digits.length, "0"));
      return /\.txt$/i.test(name) ? name.replace(".", `${number}.`) : name.replace(/.*(?=\.)/, stemOf(title, number));
    };
    return { input: renamed(last.input), answers: renamed(last.answers ?? DEFAULT_NAMES.answers) };
  });
}
