// Which problem of a course the name of a file or a folder points to.

/** Words that say nothing of which problem is meant. */
const FILLER =
  /^(?:p|q|t|ex|hw|lab|no|prob|problem|question|task|exercise|main|sol|solution|code|final|第|题|题目|实验|作业)$/;
/** What a browser adds to the name of a file that is downloaded twice. */
const DOWNLOADED_AGAIN = / ?\(\d+\)$/;
/** A shorter word, such as the "a" of `a_star.cpp`, may be there by chance. */
const SHORTEST_DISTINCTIVE_WORD = 3;

function wordsOf(name: string): string[] {
  const spaced = name
    .normalize("NFKC")
    .replace(DOWNLOADED_AGAIN, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = spaced.toLowerCase().match(/\d+|[a-z]+|[^\P{L}a-z]+/gu) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, ""));
}

export interface NameMatch {
  readonly problem: string;
  /** Whether the name can hardly mean anything else. */
  readonly isSure: boolean;
}

export class ProblemNames {
  /** The words of each problem's name. `own` are those that no other problem's name has. */
  private readonly problems: { problem: string; words: string[]; own: string[] }[];

  constructor(readonly names: readonly string[]) {
    const all = names.map(wordsOf);
    this.problems = names.map((problem, at) => ({
      problem,
      words: all[at],
      own: all[at].filter((word) => !FILLER.test(word) && all.every((other, by) => by === at || !other.includes(word))),
    }));
  }

  match(name: string): NameMatch | undefined {
    const words = wordsOf(name);
    const [same] = this.problems.filter((one) => one.words.join("") === words.join(""));
    if (same) return { problem: same.problem, isSure: true };
    const [named, other] = this.problems.filter(({ own }) => own.some((word) => words.includes(word)));
    if (!named || other) return undefined;
    const isSure =
      words.every((word) => FILLER.test(word) || named.words.includes(word)) ||
      named.own.some((word) => word.length >= SHORTEST_DISTINCTIVE_WORD && /\d/.test(word) && words.includes(word));
    return { problem: named.problem, isSure };
  }

  /** What is left of a name such as `zhang_A` or `1728-zhang` without its problem. */
  without(name: string): string | undefined {
    const cuts = [...name.matchAll(/[-_ ]+/g)].map(({ index, 0: gap }) => [
      name.slice(0, index),
      name.slice(index + gap.length),
    ]);
    const isWhole = (part: string): boolean => {
      const { problem, isSure } = this.match(part) ?? {};
      const own = this.problems.find((one) => one.problem === problem)?.words ?? [];
      return isSure === true && wordsOf(part).every((word) => FILLER.test(word) || own.includes(word));
    };
    return cuts.find(([, end]) => isWhole(end))?.[0] ?? cuts.findLast(([start]) => isWhole(start))?.[1];
  }
}
