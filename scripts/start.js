// `npm start`. Setting up in this same process saves a start of Node on every run.
import "./set-up.js";

await import(new URL("../dist/bundle/main.js", import.meta.url).href);
