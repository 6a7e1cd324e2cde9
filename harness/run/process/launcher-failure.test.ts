import { expect, test } from "vitest";
import { catalogueOf } from "../../../words/languages.ts";
import { inEnglish, worded } from "../../../words/phrase.ts";
import { readPackageFolder } from "../../package-files.ts";
import { launcherFailure, startFailure } from "./launcher-failure.ts";

test.each([
  ["linkdiff-failure makeFolder 13 Permission denied\n", "cannot make a folder in /scratch: Permission denied"],
  ["linkdiff-failure makeJob 5\r\n", "cannot make a job: Windows error 5"],
  ["linkdiff-failure copy 27 File too large\n", expect.stringContaining("ulimit -f")],
  ["bwrap: something else\n", undefined],
])("%j is put into words", (stderr, words) => {
  expect(inEnglish(launcherFailure(stderr, "/scratch"))).toEqual(words);
});

test("a program that cannot be started is named", () => {
  const failure = startFailure("linkdiff-failure startProgram 8 Exec format error\n", "./a");
  expect(inEnglish(failure)).toBe("linkdiff cannot start ./a: Exec format error");
});

test.each(["en", "zh"])("each step that the launcher can report has words in %s", async (language) => {
  const source = [...readPackageFolder("assets/launcher/shared.h").values()].join("\n");
  const steps = [...source.matchAll(/shut_down\("([^"]*)"\)/g)].map(([, step]) => step);
  const words = await catalogueOf(language);
  expect(steps).not.toEqual([]);
  for (const step of steps)
    expect(worded(launcherFailure(`linkdiff-failure ${step} 1 cause`, "/scratch"), words)).not.toContain(step);
});
