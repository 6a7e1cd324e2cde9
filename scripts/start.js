// `npm start`. Setting up in this same process saves a start of Node on every run.
import "./check-node.js";

import("./set-up.js").then(() => import(new URL("../dist/bundle/main.js", import.meta.url).href));
