// The tests that come with a problem: its samples, and those in its folder.

import { sep } from "node:path";
import { digest } from "../../../harness/digest.ts";
import type { Answer, Input, OnInput } from "../../../harness/model/input.ts";
import type { TestCase } from "../../../harness/store/test-case.ts";
import type { Case } from "../../../spec/spec.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Test } from "../evidence.ts";
import { describeSize, isLarge } from "../size.ts";

export interface OwnTest extends Pick<Test, "name" | "file" | "isShown"> {
  readonly input: Input<Case>;
  readonly answer?: Answer;
}

/** The group of the tests that lie in no folder of their own. */
export const PLAIN_GROUP = "tests";

export function isSample({ file }: Pick<Test, "file">): boolean {
  return file === undefined || /(?<![a-z])(?:sample|example)s?(?![a-z])|样例/i.test(file);
}

/** The group of each test: its first folder below those that all the tests share. */
function groupsOf(files: readonly string[]): string[] {
  const folders = files.map((file) => file.split(sep).slice(0, -1));
  let depth = 0;
  while (folders.length > 0 && folders.every((parts) => depth < parts.length && parts[depth] === folders[0][depth]))
    depth++;
  return folders.map((parts) => parts[depth] ?? PLAIN_GROUP);
}

/** Samples carry no points, and a file that repeats a sample is not hidden. */
export function ownTestsOf(all: readonly OwnTest[], idOf: OnInput<Case, string>): TestCase<Case>[] {
  const given = all.map((test) => ({ ...test, id: idOf(test.input) }));
  const shown = new Set(given.filter((test) => isSample(test) || test.isShown).map(({ id }) => id));
  const scored = given.every(({ id }) => shown.has(id)) ? [] : given.filter((test) => !isSample(test));
  const { compare } = new Intl.Collator("en", { numeric: true });
  scored.sort((a, b) => compare(a.file ?? "", b.file ?? ""));
  const groups = groupsOf(scored.map(({ file = "" }) => file));
  const taken = new Set<string>();
  const own = scored.map(({ id, input, answer, file: path = "" }, at) => {
    const file = path.replaceAll(sep, "/");
    const isRepeat = taken.has(id);
    taken.add(id);
    return {
      // Two groups may each have the same test.
      id: isRepeat ? digest(id, file).slice(0, id.length) : id,
      name: file.replace(/\.in$/i, ""),
      tries: phrase.report.aside(file, describeSize(input)),
      ...{ input, answer, file, group: groups[at], isHidden: !shown.has(id), large: isLarge(input) },
    };
  });
  const samples = given
    .filter((test) => !taken.has(test.id))
    .map(({ id, input, answer }, at) => ({
      ...{ id, input, answer, large: isLarge(input) },
      name: `sample-${at + 1}`,
      tries: phrase.declared.sample(at + 1),
    }));
  return [...samples, ...own];
}
