#!/usr/bin/env node
// The installed command, dist/bundle/main.js. The rest is loaded after the check, as an old Node cannot even parse it.
import "./check-node.js";

// Node 12 has no top-level await, so we ourselves must see to it that work which never ends is no success.
const unfinished = () => process.exit(2);
process.once("beforeExit", unfinished);
import(new URL("cli.js", import.meta.url).href).then(() => process.off("beforeExit", unfinished));
