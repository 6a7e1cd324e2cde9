import { createHash } from "node:crypto";
import type { Catalogue } from "../../words/en/catalogue.ts";
import type { Asset } from "../registry.ts";
import { html, Markup } from "./markup.ts";

/** One file that needs no network. */
export function documentOf(title: string, body: Markup, words: Catalogue, asset: Asset): string {
  const script = asset("report.js");
  // Should any text ever escape its escaping, the browser still runs our script alone and fetches nothing.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return html`<!doctype html>
<html lang="${words.report.locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="linkdiff-format" content="1">
<title>${title}</title><style>${new Markup(asset("report.css"))}</style></head>
<body><main><h1>${title}</h1>
${body}
</main><script type="module">${new Markup(script)}</script></body></html>
`.text;
}
