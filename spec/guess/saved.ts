// A guess as a file that the user can correct, and what such a file still leaves in doubt.

import type { Header } from "../spec.ts";
import { SPEC_FORMAT } from "../spec.ts";

/** What a guess rests on, besides the statement's own bounds. */
export interface Doubts {
  /** The sentences that sound like promises and were not understood. */
  readonly promises: readonly string[];
  /** The conditions that were inferred from the samples, and not read from the statement. */
  readonly unread: readonly string[];
  /** The `unread` conditions that may exclude many valid inputs. */
  readonly narrow: readonly string[];
}

/** In the user's language: the line that marks a guess, and a heading for each kind of doubt. */
type Captions = Readonly<Record<keyof Doubts | "mark", string>>;

const SIGNS = { promises: "#?", narrow: "#!", unread: "#~" } as const;

export function doubtsIn(spec: string): Doubts {
  const lines = spec.split(/\r*\n|\r/).map((line) => line.trim());
  const after = (sign: string): string[] => lines.flatMap((line) => (line.startsWith(`${sign} `) ? line.slice(3) : []));
  const narrow = after(SIGNS.narrow);
  return { promises: after(SIGNS.promises), narrow, unread: [...narrow, ...after(SIGNS.unread)] };
}

/** The lines of a spec's header that say how a program is judged. */
export function termLines({ seconds, memoryMb, anyCase, tolerance, needsChecker }: Partial<Header>): string[] {
  const ways = [
    anyCase && "any case",
    tolerance && `within ${tolerance.toExponential()}`,
    needsChecker && "checker",
  ].filter(Boolean);
  return [
    seconds && `time: ${seconds} s`,
    memoryMb && `memory: ${memoryMb} MB`,
    ways.length > 0 && `compare: ${ways.join(", ")}`,
  ].flatMap((line) => line || []);
}

export function savedGuess(
  text: string,
  doubts: Doubts,
  samples: readonly { input: string; output: string }[],
  captions: Captions,
): string {
  const own = { ...doubts, unread: doubts.unread.filter((condition) => !doubts.narrow.includes(condition)) };
  const comments = (Object.keys(SIGNS) as (keyof Doubts)[]).flatMap((kind) =>
    own[kind].length > 0
      ? [`# ${captions[kind]}`, ...own[kind].map((line) => `${SIGNS[kind]} ${line}`)].join("\n")
      : [],
  );
  const blocks = samples.flatMap(({ input, output }) => [`sample input:\n${input}`, `sample output:\n${output}`]);
  return `${[`format: ${SPEC_FORMAT}\nguess: ${captions.mark}\n${text}`, ...comments, ...blocks].map((block) => block.trimEnd()).join("\n\n")}\n`;
}
