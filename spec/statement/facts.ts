// Reads all that a statement says of the input's values into a draft, and gives back what it could not read.

import type { Draft } from "../guess/draft.ts";
import { CHOICES, readAlphabets } from "./alphabets.ts";
import { AMOUNTS } from "./amounts.ts";
import { COMPARISONS } from "./comparisons.ts";
import type { Context, Extractor } from "./context.ts";
import { COUNTS } from "./counts.ts";
import { GRAPH_WORDS, readGraphs } from "./graphs.ts";
import { PROMISES } from "./promises.ts";
import type { Sentence } from "./sentences.ts";
import { LITERAL } from "./sentences.ts";

/** Luogu gives bounds for some of the tests before those for all. */
const PARTIAL =
  /(?<![\d.])\d\d? ?%|subtask|子任务|部分数据|测试点 ?(?:range|\d)|特殊性质|^\|(?:.*\|){3}$|\b\d\d points/i;
const FOR_ALL = /100 ?%|(?:全部|所有)的?(?:测试|数据)|guaranteed|数据范围/;
const PROMISE_WORDS =
  /[≤<≥>≠∈]|\d{3}(?! ?%)|\d\^|\d-digit|\b(?:exceed\w*|[Ss]um|atmost|atleast|below \d|above \d|range|exactly|distinct|unique(?:ly)?|sorted|\w*creasing|always|never|[Nn]o|not|\w+n't|none|cannot|permutation|connected|tree|valid|correct|exists?|odd|even|prime|first \w+ letters|format|form|either|[Ee]ach of them|only if|image)\b|may [^,;]*spaces|范围之?内|不会|不存在|没有|一定|必[定须然]|唯1|合法/;
const FILLER = new RegExp(
  `\\b(?:guaranteed|it|is|are|be|will|that|the|an?|all|and|or|of|in|for|each|every|any|also|both|its|their|they|this|these|those|which|where|if|then|so|to|as|with|such|here|have|has|holds?|given|inputs?|values?|integers?|numbers?|real|cases|over|across|among|satisf\\w+|following|elements?|strings?|lengths?|whose|file|characters|type|kind|first|second|third|use|using|some|lines?|query|queries|constraints?|within|single|array|sequence|[A-Za-z]|\\d+)\\b|${LITERAL}|\\[[^\\]]*\\]|对于|数据|全部|所有|测试点?|满足|输入|其中|范围|并?且|[的有对中]|[^\\p{L}]`,
  "giu",
);
const ALPHABET_WORDS =
  /\b(?:consist\w*|contain\w*|only|either|English|Latin|alphabets?|formed|from|through|(?:lower|upper)case|letters?|characters?|digits?|range \S+ \S+|1 of|binary)\b|[仅只由]|组成|构成|包含|英文/g;
const BRANCH_WORDS = /\bform(?:at)?s?\b/g;
const RESTATEMENT = /\(i\.e\..*\)/;
const ON_THE_ANSWER = /^[^≤<]*(?:\banswer|\bresult|答案|结果|输出)[^≤<]*(?:\bfits?\b|atmost|below|range|范围|32)/;
/** The story may say in passing that the given list is in order. */
const GIVEN_ORDER = /(?:\b(?:are|is) given|^Given|给[定出你])[^,;]{0,40}(?:sorted|creasing)/;
const HARMLESS =
  /%I64d|%lld|64-bit|32-bit|terminates|following format|(?:see|in) the (?:sample|example)|are integers\W*$|is an integer\W*$/;

/** The sentences that may hold for every input, which leaves out the bounds of subtasks. */
function aboutInput(sentences: readonly Sentence[]): Sentence[] {
  const isFormula = ({ text }: Sentence): boolean =>
    /[≤<]/.test(text) && text.replace(FILLER, "").replace(/\b[a-z]{2}\b/gi, "").length < 3;
  // Chinese statements keep their bounds among the hints, where others only explain the samples.
  const isChinese = sentences.some(({ text }) => /\p{sc=Han}/u.test(text));
  let isPartial = false;
  return sentences.filter((sentence) => {
    const { part, text } = sentence;
    // Bare formulas belong to the words above them.
    isPartial =
      (PARTIAL.test(text) && !/100 ?%/.test(text)) || (isPartial && isFormula(sentence) && !FOR_ALL.test(text));
    if (isPartial) return false;
    return (
      part === "input" ||
      part === "limits" ||
      (part === "notes" && (FOR_ALL.test(text) || (isChinese && isFormula(sentence))))
    );
  });
}

/** Runs the extractors, and returns the sentence with what they understood blanked out. */
function unreadPart(extractors: readonly Extractor[], context: Context): string {
  let rest = context.sentence.text;
  for (const { pattern, read } of extractors) {
    for (const match of context.sentence.text.matchAll(pattern)) {
      const [from, to] = [match.index, match.index + match[0].length];
      if (rest.slice(from, to).trim() !== "" && read(match, context))
        rest = rest.slice(0, from) + " ".repeat(to - from) + rest.slice(to);
    }
  }
  return rest;
}

/**
 * `rest` is the unread part of the sentence. Among the constraints, and after "guaranteed", any words may be a promise.
 */
function soundsLikeAPromise({ part, quote }: Sentence, rest: string): boolean {
  if (HARMLESS.test(quote) && !/[≤<]/.test(rest)) return false;
  const isAnnounced = part === "limits" || rest.includes("guaranteed");
  return PROMISE_WORDS.test(rest) || (isAnnounced && /.{4}|\p{sc=Han}/u.test(rest.replace(FILLER, "")));
}

/** Returns the sentences that sound like promises and were not understood. */
export function readFacts(draft: Draft, all: readonly Sentence[]): string[] {
  const own = aboutInput(all);
  const said = new Set(all.flatMap(({ part, quote }) => (part === "story" ? [] : quote)));
  const story = all.filter(({ part, quote }) => part === "story" && !said.has(quote));
  const promising = [...story, ...all.filter(({ part }) => part === "output")].filter(
    ({ text, quote }) =>
      (/guaranteed/.test(text) || GIVEN_ORDER.test(text)) &&
      !/假设|be (?:proved|proven|shown)|(?:whether|[Ii]f) it is|to guarantee/.test(quote),
  );
  const whole = [...story, ...own].map(({ text }) => `${text}\n`).join("");
  const spelled = readAlphabets(draft, own, story);
  const extractors = [...COUNTS, CHOICES, COMPARISONS, ...AMOUNTS, ...PROMISES];
  const rests = new Map(
    [...own, ...promising].map((sentence) => [
      sentence,
      ON_THE_ANSWER.test(sentence.text) ? sentence.text : unreadPart(extractors, { draft, sentence }),
    ]),
  );
  // Old statements bound a value where the story first names it.
  for (const sentence of story)
    if (draft.values.some((value) => !value.isText && !draft.boundsOf(value)[1]))
      unreadPart([COMPARISONS, ...AMOUNTS], { draft, sentence });
  const hasGraph = readGraphs(draft, whole);
  const hasBranches = draft.rows.some(({ opening }) => opening === "one of");
  const isUnread = ([sentence, left]: [Sentence, string]): boolean => {
    const understood = [
      RESTATEMENT,
      hasBranches && BRANCH_WORDS,
      hasGraph && GRAPH_WORDS,
      spelled.has(sentence) && ALPHABET_WORDS,
    ];
    return soundsLikeAPromise(
      sentence,
      understood.reduce((rest, words) => (words ? rest.replace(words, "") : rest), left),
    );
  };
  return [...new Set([...rests].filter(isUnread).map(([{ quote }]) => quote))];
}
