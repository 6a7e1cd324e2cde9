import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findTool } from "../../harness/run/process/tools.ts";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** Starts a browser for the tests around it. Gives a function that opens a file, and logs its `problems`. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findTool("chromium"), args: QUIET });
  });
  afterAll(() => browser?.close());
  return async (path, options = {}) => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    onTestFinished(() => context.close());
    const [page, url, problems] = [await context.newPage(), pathToFileURL(path).href, []];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(dialog.message()));
    page.on("request", (request) => request.url() === url || problems.push(request.url()));
    await page.goto(url);
    return { page, problems, names: () => page.locator("tbody tr:visible th").allTextContents() };
  };
}
