// Run by node:test, against the installed package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertLink } from "linkdiff";

test("a wrong function fails the test", () =>
  assert.rejects(
    assertLink(() => false, { ask: "pairs", rows: 2, cols: 2 }),
    /expect\(await link\(.*\)\)\.toBe\(true\)/,
  ));
