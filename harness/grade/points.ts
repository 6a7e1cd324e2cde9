// A teacher's own groups and points.

import picomatch from "picomatch";
import * as v from "valibot";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, rewritten } from "../../words/phrase.ts";
import type { Group } from "../model/report.ts";
import { plainFile } from "../store/folder.ts";
import { FORMAT, requireFormat, requireShape } from "../store/stored.ts";
import type { Suite, TestCase } from "../store/test-case.ts";
import { textOf } from "../store/text-files.ts";

const LIMIT = { mb: 1, advice: phrase.fileError.onlyListPoints };

/** Every value is read as text, so that a test called 01 keeps its zero. */
const points = v.pipe(v.string(), v.decimal(), v.transform(Number), v.minValue(0), v.maxValue(1_000_000));
const glob = v.pipe(v.string(), v.nonEmpty());
const flag = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(["true", "false"]),
  v.transform((word) => word === "true"),
);
const GROUP = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "object" && given !== null ? given : { points: given })),
  v.strictObject({ points, tests: v.optional(v.union([glob, v.array(glob)])), all: v.optional(flag) }),
);

async function groupsIn(path: string, shown: string): Promise<[name: string, group: v.InferOutput<typeof GROUP>][]> {
  const { parse } = await import("yaml");
  // Such marks come with Chinese typing or with pasting, and YAML has no use for them.
  const text = [...textOf(plainFile(path), LIMIT)]
    .join("")
    .replace(/：\s?(?=.)|：/g, ": ")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u3000]/g, " ")
    .replaceAll("\t", "    ")
    .replace(/^```.*/gm, "")
    .replace(/[\u200b\u2060\ufeff]/g, "");
  let value: unknown;
  try {
    value = parse(text, { logLevel: "error", schema: "failsafe", mapAsMap: true });
  } catch (error) {
    const cause = rewritten(causeOf(error), (message) => message.split("\n")[0].replace(/:$/, ""));
    throw new UserError(phrase.fileError.cannotRead(shown, cause));
  }
  const plain = (part: unknown): unknown => (part instanceof Map ? Object.fromEntries(part) : part);
  requireFormat(shown, "file of points", { format: value instanceof Map && Number(value.get("format")) });
  const schema = v.strictObject({
    format: v.optional(v.literal(String(FORMAT))),
    groups: v.map(v.string(), v.pipe(v.unknown(), v.transform(plain), GROUP)),
  });
  return [...requireShape(shown, "file of points", schema, plain(value)).groups];
}

/** A group that the file does not list carries no points. */
export async function withPoints<Case>(suite: Suite<Case>, path: string, shown: string): Promise<Suite<Case>> {
  const listed = await groupsIn(path, shown);
  const moved = new Map<TestCase<Case>, string>();
  const known = suite.groups.map((group) => group.name);
  const groups = listed.map(([name, { points, tests, all }]): Group => {
    const predefined = suite.groups.find((group) => group.name === name);
    if (tests === undefined && !predefined) throw new UserError(phrase.fileError.unknownGroup(shown, name, known));
    for (const pattern of [tests ?? []].flat()) {
      const matches = picomatch(`**/${pattern.replaceAll("\\", "/")}{,.in,/**}`, { nocase: true });
      const matched = suite.tests.filter(({ file }) => file !== undefined && matches(file));
      if (matched.length === 0) throw new UserError(phrase.fileError.noTestMatches(shown, name, pattern));
      for (const test of matched) {
        const earlier = moved.get(test) ?? name;
        if (earlier !== name)
          throw new UserError(phrase.fileError.inTwoGroups(shown, test.file ?? test.name, earlier, name));
        moved.set(test, name);
      }
    }
    return { title: name, ...predefined, name, points, rule: all ? "all" : (predefined?.rule ?? "tests") };
  });
  if (!groups.some((group) => group.points > 0)) throw new UserError(phrase.fileError.noPoints(shown));
  return { ...suite, groups, tests: suite.tests.map((test) => ({ ...test, group: moved.get(test) ?? test.group })) };
}
