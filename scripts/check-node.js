// Stops on a Node that "engines" leaves out. Node 12 must be able to read this file and those that start with it.
import { createRequire } from "node:module";

/** @type {string} */
const range = createRequire(import.meta.url)("#package/package.json").engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);

// Each part is ^MAJOR.MINOR.0 or >=MAJOR.MINOR.0. No library reads it, as `npm start` gets here before any is installed.
const parts = range.split(" || ").map((part) => {
  const [first, least] = part.replace(/^\D+/, "").split(".").map(Number);
  const isOpen = part.startsWith(">=");
  return {
    fits: major === first ? minor >= least : isOpen && major > first,
    name: isOpen ? `or ${first}.${least} or later` : `${first}.${least} or a later ${first}.x`,
  };
});

if (!parts.some(({ fits }) => fits)) {
  const names = parts.map(({ name }) => name).join(", ");
  console.error(`linkdiff: this is Node ${process.versions.node}, but linkdiff needs Node ${names}.`);
  process.exit(2);
}
