// What a cause and a hint rest on. Only --verbose and the JSON show it.
import { count, countOfQueries, withCommas } from "../../../../words/wording.ts";

const result = (passes: boolean): string => (passes ? "it passes" : "it still fails");
const named = (cause: string, variant: string): string => (variant ? `${cause} (${variant})` : cause);

export const evidence = {
  alone: (passes: boolean): string => `When the query is asked alone, ${result(passes)}.`,
  again: (passes: boolean): string =>
    `When the board is given twice, ${passes ? "the second answer is right" : "the second answer is wrong too"}.`,
  swapped: (passes: boolean): string => `When the start and the goal change places, ${result(passes)}.`,
  transposed: (passes: boolean): string => `When the board's rows are made its columns, ${result(passes)}.`,
  squared: (passes: boolean): string => `When the board is filled out to a square, ${result(passes)}.`,
  renumbered: (passes: boolean): string => `When the kinds are numbered 1, 2, 3 and so on, ${result(passes)}.`,
  search: (cause: string, variant: string, agreed: number, asked: number, wrong: number): string =>
    `It was compared with a search that ${named(cause, variant)}. The two gave the same answer to ${withCommas(agreed)} of ${countOfQueries(asked)}, and the program got ${withCommas(wrong)} of them wrong.`,
  twin: (cause: string): string => `A search that ${cause} gives the same answers, so it may be that instead.`,
  pattern: (cause: string, variant: string, inputs: number): string =>
    `It was compared with a program that ${named(cause, variant)}. Of ${count(inputs, "test input")}, the two fail the very same ones.`,
};
