import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { fixture, folder, lacks, limitFor, linkdiff, QUICK, report } from "./support/cli.ts";
import { HANGS_RARELY, LINK } from "./support/programs.ts";

const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 667 } };
const FILES = ["ce.cpp", "crash.c", "exit-status.c"];
const BUILT_INS = [
  "reference",
  "blog2-wrong",
  "goes-outside",
  "keeps-found-flag",
  "small-table",
  "trusts-first-arrival",
];
const CLASS_SIZE = 200;

/** Whether the middle of an element is in view, with nothing over it. It runs in the page. */
function isUncovered(element) {
  const { left, top, width, height } = element.getClientRects()[0];
  return element.contains(document.elementFromPoint(left + Math.min(width / 2, 8), top + height / 2));
}

describe.skipIf(lacks("g++", "chromium"))("the page of a class", () => {
  const files = {
    "link.h": LINK,
    "class/old.kt": "fun main() {}",
    "class/hang.c": HANGS_RARELY,
  };
  const cwd = join(folder(files), "class");
  const openFile = useBrowser();
  let stored = null;
  const resultOf = (name) => stored.results.find(({ solver }) => solver === name);

  beforeAll(async () => {
    for (const name of FILES) copyFileSync(fixture("submissions/verdicts", name), join(cwd, name));
    const options = [...QUICK, "--baseline", "b.json"];
    await linkdiff(["regress", "reference", "never-unmarks", ...options, "--update-baseline"], { cwd });
    const others = await report(["regress", ...FILES, "old.kt", ...BUILT_INS, ...options], { cwd });
    const hang = await report(["regress", "hang.c", ...QUICK, ...limitFor("TLE", 0.2)], { cwd });
    const results = [...others.results, ...hang.results];
    stored = { ...others, results };
    const copies = Array.from({ length: CLASS_SIZE - results.length }, (_, at) => ({
      ...results[at % results.length],
      solver: `学生-${at}.cpp`,
    }));
    // A whole class takes seconds to lay out, so only the tests of the long table open it.
    for (const [name, more] of Object.entries({ few: copies.slice(0, 2), whole: copies })) {
      writeFileSync(join(cwd, "r.json"), JSON.stringify({ ...stored, results: [...results, ...more] }));
      await linkdiff(["merge", "r.json", "--html", `${name}.html`], { cwd });
    }
  });

  test("has rows of every sort", () => {
    expect(new Set(stored.results.map(({ verdict }) => verdict))).toEqual(
      new Set(["AC", "WA", "TLE", "RE", "CE", "SKIPPED"]),
    );
    expect(new Set(stored.changes.map(({ status }) => status))).toEqual(
      new Set(["unchanged", "new", "gone", "not-run"]),
    );
  });

  describe.each(Object.keys(SCREENS))("on a %s", (screen) => {
    const open = async (name = "few") => {
      const opened = await openFile(join(cwd, `${name}.html`), { viewport: SCREENS[screen] });
      const { page } = opened;
      const row = (name) =>
        page.locator("tbody tr").filter({ has: page.locator(`th:text-is("${name}"), th a:text-is("${name}")`) });
      const card = async (name) => {
        await row(name).locator("th a").click();
        return page.locator("article:target");
      };
      return { ...opened, row, card };
    };

    test("every ✕ has its case, which opens with the query and both answers", async () => {
      const { page, row, problems } = await open();
      const orphans = () =>
        [...document.querySelectorAll("td.fail button")].filter(
          ({ dataset }) => !document.getElementById(dataset.opens),
        ).length;
      expect(await page.evaluate(orphans)).toBe(0);
      const { failedCases, failedQueries } = resultOf("blog2-wrong");
      const failed = stored.cases.filter(({ id }) => failedCases[id]);
      expect(await row("blog2-wrong").getByRole("button").count()).toBe(failed.length);
      await row("blog2-wrong").getByRole("button").last().click();
      const dialog = page.locator("dialog[open]");
      const { board, query, start } = failedQueries[failed.at(-1).id];
      expect(await dialog.innerText()).toMatch(
        new RegExp(
          `blog2-wrong[^]*board ${board + 1}, query ${query + 1}\\s+from row ${start.row + 1},[^]*Expected\\s+YES\\s+Got\\s+NO`,
        ),
      );
      expect([
        await dialog.locator("svg .right").count(),
        await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth),
      ]).toEqual([1, true]);
      await page.keyboard.press("Escape");
      await row("ce.cpp").getByRole("button").first().click();
      expect([await dialog.innerText(), problems]).toEqual([expect.stringContaining("It does not compile."), []]);
    });

    test("a student's link leads to their own card, which no unexplained finding shares", async () => {
      const { card } = await open();
      for (const name of ["crash.c", "exit-status.c", "学生-1.cpp"])
        expect(await (await card(name)).locator(".names li").allTextContents()).toEqual([name]);
      const shared = await card("goes-outside");
      expect(await shared.locator(".names li").allTextContents()).toContain("goes-outside");
      expect(await shared.locator("h4").evaluate(isUncovered)).toBe(true);
    });

    test("tests are numbered, and the legend says what each tries without naming a fault", async () => {
      const { page } = await open();
      expect(await page.locator("th.test").allTextContents()).toEqual(stored.cases.map((_, at) => String(at + 1)));
      expect(await page.locator(".legend li").allTextContents()).toEqual(stored.cases.map(({ tries }) => tries));
      expect(await page.locator("main").innerText()).not.toContain("links-empty-cells");
    });

    test("pictures show a long board's ends, each query of a sequence, and a route outside the board", async () => {
      const { page, card } = await open();
      const long = (await card("small-table")).locator(".figures");
      expect(await long.locator(".axis").allTextContents()).toEqual(expect.arrayContaining(["1", "…", "101"]));
      expect([await long.locator("circle.start").count(), await long.locator("path.goal").count()]).toEqual([1, 1]);
      const sequence = await card("keeps-found-flag");
      expect(await sequence.locator("figcaption").allTextContents()).toEqual(["query 1: YES", "query 2: ✕ fails here"]);
      const outside = await card("goes-outside");
      await outside.getByText("Step through").click();
      await outside.getByRole("button", { name: "Go to the end" }).click();
      const clipped = (parts) =>
        parts.filter((part) => {
          const [own, frame] = [part, part.ownerSVGElement].map((element) => element.getBoundingClientRect());
          return own.left < frame.left || own.top < frame.top || own.right > frame.right || own.bottom > frame.bottom;
        }).length;
      expect([
        await outside.locator(".rival").count(),
        await outside.locator(".rival, .step path").evaluateAll(clipped),
      ]).toEqual([1, 0]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SCREENS[screen].width);
    });

    test.each([
      ["blog2-wrong", /already marked\. This is the mistake: it was the right path/, /Nothing is left to try/],
      [
        "trusts-first-arrival",
        /3 turns is more than 2, so this arrival is thrown away\. This is the mistake/,
        /ends with NO at its first arrival/,
      ],
      ["goes-outside", /lies outside the board\. This is the mistake/, /ends with YES/],
    ])("the step-through of %s tells the mistake and the end", async (name, mistake, end) => {
      const card = await (await open()).card(name);
      await card.getByText("Step through").press("Enter");
      expect(await card.locator(".mistake").isVisible()).toBe(false);
      await card.getByRole("button", { name: "Go to the mistake" }).press("Enter");
      expect([
        await card.locator(".narration").textContent(),
        await card.locator(".current .mistake").isVisible(),
      ]).toEqual([expect.stringMatching(mistake), true]);
      await card.getByRole("button", { name: "Go to the end" }).press("Enter");
      expect(await card.locator(".narration").textContent()).toMatch(end);
    });

    test("names and their heading stay as the table scrolls, and never hide what has the focus", async () => {
      const { page, row } = await open("whole");
      expect(await page.getByText("Scroll the table sideways").isVisible()).toBe(true);
      await row("学生-100.cpp").getByRole("button").last().focus();
      expect(
        await page.locator(".scroll").evaluate((frame) => Math.min(frame.scrollLeft, frame.scrollTop)),
      ).toBeGreaterThan(300);
      await page.locator(".scroll").evaluate((frame) => frame.scrollIntoView());
      for (const kept of [page.locator("thead th").first(), row("学生-100.cpp").locator("th")])
        expect(await kept.evaluate(isUncovered)).toBe(true);
      for (let presses = 0; presses < stored.cases.length + 5; presses++) {
        await page.keyboard.press("Shift+Tab");
        expect([presses, await page.evaluate(`(${isUncovered})(document.activeElement)`)]).toEqual([presses, true]);
      }
    });

    test("filters trim spaces, match verdicts, and agree with their controls after Back", async () => {
      const { page, names } = await open("whole");
      await page.getByRole("searchbox").fill("  skipped ");
      const skipped = await names();
      expect([skipped[0], skipped.length]).toEqual(["old.kt", 18]);
      await page.goto("about:blank");
      await page.goBack();
      await expect.poll(names).toEqual(skipped);
      expect([await page.getByRole("searchbox").inputValue(), await page.locator("#shown").textContent()]).toEqual([
        "  skipped ",
        "18 of 200 shown",
      ]);
    });

    test.each(["AC", "re", "MLE"])("the filter takes %s for a verdict, and not for part of a word", async (text) => {
      const { page, names } = await open();
      await page.locator("#verdict").selectOption(text === "MLE" ? "" : text.toUpperCase());
      const wanted = text === "MLE" ? [] : await names();
      await page.locator("#verdict").selectOption("");
      await page.getByRole("searchbox").fill(text);
      expect(await names()).toEqual(wanted);
    });

    test("the key explains each verdict on the page, and no other", async () => {
      const { page } = await open();
      const shown = new Set(await page.locator(":not(dt) > .badge").allTextContents());
      expect(new Set(await page.locator(".key dt").allTextContents())).toEqual(shown);
      expect(await page.locator(".key").innerText()).toMatch(/TLE\s+Time limit exceeded/);
    });

    test("the table prints whole", async () => {
      const { page } = await open("whole");
      await page.emulateMedia({ media: "print" });
      const hidden = (frame) => [frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight];
      expect(await page.locator(".scroll").evaluate(hidden)).toEqual([0, 0]);
      expect(await page.locator("tbody tr:visible").count()).toBe(CLASS_SIZE);
    });
  });
});
