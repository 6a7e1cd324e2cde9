// Run by Jest with its default configuration, against the installed package.
const { assertLink, checkLink, findPath } = require("linkdiff");

const options = { padded: true, border: true, ask: "pairs", returns: "path", rows: 4, cols: 5, maxTile: 9 };

test("a module in TypeScript passes", () => assertLink({ module: "route.ts", export: "findRoute" }, options), 60_000);

test("a bad path is found", async () => {
  const { findings } = await checkLink((grid, from, to) => findPath(grid, from, to, options) && [from], options);
  expect(findings).toMatchObject([{ kind: "bad-path" }]);
}, 60_000);
