// A course is a folder of problem folders.

import { basename, dirname, join, sep } from "node:path";
import { IGNORED_NAMES } from "../../harness/run/exclude.ts";
import { ARCHIVE } from "../../harness/store/archive.ts";
import { pathsFrom, withoutPaths, wrapperOf } from "../../harness/store/folder.ts";
import { holdsTests, withFolder } from "../../harness/store/test-folder.ts";
import { testsAmong } from "../../harness/store/test-names.ts";
import { HELPERS } from "../../spec/spec.ts";
import { UserError } from "../../text/user-error.ts";
import { rewritten } from "../../words/phrase.ts";
import { NAMED_STATEMENT, POINTS, SPEC, TESTS_FOLDER } from "./file-kinds.ts";
import { PACKAGE_FILES } from "./read-package.ts";

export interface CourseProblem {
  /** The name of the problem's folder. */
  readonly name: string;
  readonly path: string;
  /** The course's file of points, unless the problem has its own. */
  readonly points?: string;
}

/** Such as "A" or "1728". A folder of tests with any other name may be one part of a single problem's tests. */
const PROBLEM_LIKE = /^(?:[a-z]|[a-z]{0,4}[-_]?\d{4,})$/i;

export function marksProblem(name: string): boolean {
  const isProgram = HELPERS.some((helper) => name.toLowerCase().startsWith(`${helper}.`));
  return isProgram || SPEC.test(name) || NAMED_STATEMENT.test(name) || PACKAGE_FILES.includes(name.toLowerCase());
}

/**
 * The problem folders of a course, given the paths of all its files. Empty if the files are those of a single problem.
 */
export function problemsAmong(files: readonly string[]): string[] {
  const paths = files.map((file) => file.split(sep)).filter(([top]) => !IGNORED_NAMES.test(top));
  const tests = testsAmong(paths.map((parts) => parts.join(sep))).map(({ input }) => input.split(sep));
  if (paths.some((parts) => parts.length === 1 && marksProblem(parts[0]))) return [];
  if (tests.some((parts) => parts.length === 1 || TESTS_FOLDER.test(parts[0]))) return [];
  const marked = paths.filter((parts) => parts.length === 2 && marksProblem(parts[1]));
  const folders = [...new Set([...marked, ...tests].map(([top]) => top))];
  const looksLikeProblem = (top: string): boolean =>
    PROBLEM_LIKE.test(top) || tests.some((parts) => parts[0] === top && TESTS_FOLDER.test(parts[1]));
  const isCourse = marked.length > 0 || (folders.length > 1 && folders.every(looksLikeProblem));
  return isCourse ? folders.sort(new Intl.Collator("en", { numeric: true }).compare) : [];
}

/**
 * Does the work with the problems of a course, or with none if the path is no course. Files in `leftOut` are ignored.
 */
export function withCourse<T>(
  path: string | undefined,
  leftOut: readonly string[],
  work: (problems: CourseProblem[]) => Promise<T>,
): Promise<T> {
  if (path === undefined || !holdsTests(path)) return work([]);
  return withFolder(path, async (root, all, shown) => {
    const files = withoutPaths(root, all, leftOut);
    const top = ARCHIVE.test(path) ? wrapperOf(files) : ".";
    const paths = pathsFrom(top, files);
    const pointsIn = (folder: string): string | undefined =>
      paths.find((file) => dirname(file) === folder && POINTS.test(basename(file)));
    const problems = problemsAmong(paths).map((name) => {
      const points = pointsIn(name) ? undefined : pointsIn(".");
      return { name, path: join(root, top, name), points: points && join(root, top, points) };
    });
    try {
      return await work(problems);
    } catch (error) {
      throw error instanceof UserError ? new UserError(rewritten(error.text, shown)) : error;
    }
  });
}
