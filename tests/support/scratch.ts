import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the whole test run a temporary folder and a compile cache of its own, and reports in English. */
export default function setup() {
  const root = mkdtempSync(join(tmpdir(), "linkdiff-tests-"));
  process.env.TMPDIR = root;
  process.env.LINKDIFF_CACHE = join(root, "cache");
  process.env.LC_ALL = "C.UTF-8";
  return () => rmSync(root, { recursive: true, force: true });
}
