import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { fixture, folder, lacks, linkdiff, QUICK, report } from "./support/cli.ts";

const MARKUP_NAME = "<img src=x onerror=alert(1)>&amp;\"'.c";

describe.skipIf(lacks("gcc", "chromium"))("the report files", () => {
  const noisy = readFileSync(fixture("submissions/verdicts/escape-codes.c"));
  const cwd = folder({ [MARKUP_NAME]: noisy, "=1+1.c": "</script><b>", "张三.c": noisy });
  let results = [];
  const openFile = useBrowser();
  const open = (options) => openFile(join(cwd, "r.html"), options);

  beforeAll(async () => {
    const solvers = [".", "reference", "blog2-wrong", "marks-on-first-visit", "small-table"];
    ({ results } = await report(
      ["regress", ...solvers, ...QUICK, "--html", "r.html", "--junit", "r.xml", "--csv", "r.csv"],
      { cwd },
    ));
  });

  test("the page keeps markup as text, and fetches nothing", async () => {
    const { page, problems, names } = await open();
    expect((await names()).sort()).toEqual(results.map(({ solver }) => solver).sort());
    expect(await page.locator("main").textContent()).toContain("<img/src=x/onerror=alert(1)>&amp;");
    expect([await page.locator("img, main b").count(), problems]).toEqual([0, []]);
  });

  test("the table sorts and filters by keyboard, and groups a shared fault", async () => {
    const { page, names } = await open();
    await page.keyboard.press("Tab");
    await page.keyboard.type("first-visit");
    expect(await names()).toEqual(["blog2-wrong", "marks-on-first-visit"]);
    await page.getByRole("button", { name: "Submission" }).press("Enter");
    await page.keyboard.press("Enter");
    expect(await names()).toEqual(["marks-on-first-visit", "blog2-wrong"]);
    await page.getByRole("searchbox").fill("");
    await page.getByRole("combobox", { name: "Verdict" }).selectOption("CE");
    expect(await names()).toEqual(["=1+1.c"]);
    expect(await page.locator("h3").allTextContents()).toContain("marks a cell on first visit 2 submissions");
  });

  test("a finding can be copied", async () => {
    const { page } = await open();
    const card = page.locator("article", { hasText: "blog2-wrong" });
    await card.getByRole("button", { name: "Copy input" }).click();
    await card.getByText("Copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      results.find(({ solver }) => solver === "blog2-wrong").findings[0].input,
    );
  });

  test("the page fits a phone and follows dark mode", async () => {
    const { page } = await open({ viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.body).backgroundColor,
      ]),
    ).toEqual([360, "rgb(18, 22, 27)"]);
  });

  test("the JUnit file parses, with names and output intact", async () => {
    const { page } = await open();
    const parsed = await page.evaluate(
      (text) => {
        const xml = new DOMParser().parseFromString(text, "application/xml");
        const names = [...xml.querySelectorAll("testcase")].map((element) => element.getAttribute("name"));
        return {
          names,
          errors: xml.querySelectorAll("parsererror").length,
          failures: xml.querySelectorAll("failure").length,
          timed: [...xml.querySelectorAll("testsuites, testsuite, testcase")].every((element) =>
            /^\d+\.\d{3}$/.test(element.getAttribute("time")),
          ),
          said: xml.querySelector("testsuite").getAttribute("failures"),
          text: xml.documentElement.textContent,
        };
      },
      readFileSync(join(cwd, "r.xml"), "utf8"),
    );
    expect(parsed).toEqual({
      names: results.map(({ solver }) => solver),
      errors: 0,
      failures: 6,
      timed: true,
      said: "6",
      text: expect.stringContaining("alert(1)>&amp;]]>"),
    });
  });

  test("the grade sheet keeps a formula as text, and marks itself as UTF-8", () => {
    expect(readFileSync(join(cwd, "r.csv"), "utf8")).toMatch(
      /^\ufeffsolver,verdict,[\s\S]*\r\n'=1\+1\.c,CE,0,[\s\S]*\r\n张三\.c,WA,/,
    );
  });
});

test("a report file that cannot be written costs none of the rest", async () => {
  const cwd = folder({ taken: "" });
  const { stdout, stderr, exitCode } = await linkdiff(
    ["regress", "reference", ...QUICK, "--html", "taken/r.html", "--csv", "r.csv"],
    { cwd },
  );
  expect([exitCode, stderr, stdout]).toEqual([
    2,
    expect.stringContaining("cannot write taken/r.html"),
    expect.stringContaining("AC"),
  ]);
  expect(readFileSync(join(cwd, "r.csv"), "utf8")).toContain("reference,AC");
});
