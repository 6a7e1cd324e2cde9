// All that is read from a statement before any sample is looked at.

import type { Clues } from "../guess/clues.ts";
import { cluesFromTemplate } from "./format.ts";
import { withLengths } from "./lengths.ts";
import type { Piece } from "./page.ts";
import { cluesFromProse } from "./prose.ts";
import type { Sample } from "./sections.ts";
import { sectionsOf } from "./sections.ts";
import type { Sentence } from "./sentences.ts";
import { sentencesOf } from "./sentences.ts";

export interface Statement {
  readonly sentences: readonly Sentence[];
  readonly samples: readonly Sample[];
  /** Each reading of the input's shape, the likeliest first. */
  readonly clues: readonly Clues[];
  readonly isInteractive: boolean;
}

export function readStatement(pieces: readonly Piece[]): Statement {
  const sections = sectionsOf(pieces);
  const sentences = sentencesOf(sections);
  const input = sentences.filter(({ part }) => part === "input");
  const prose = cluesFromProse(input, sentences);
  const template = cluesFromTemplate(input, sentences);
  return {
    sentences,
    samples: sections.samples,
    clues: (template ? [template, prose] : [prose]).map((clues) =>
      withLengths(
        clues,
        sentences.filter(({ part }) => part === "input" || part === "limits"),
      ),
    ),
    isInteractive: sentences.some(({ quote }) =>
      /^\W*this (?:(?:task |problem )?is an interactive|problem is interactive)|这是一道交互题/i.test(quote),
    ),
  };
}
