// Large inputs, which a page holds compressed and offers as files.

import { gzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Catalogue } from "../../words/en/catalogue.ts";
import type { Content } from "./markup.ts";
import { html, type Markup } from "./markup.ts";

/** Page after page of a class has the same large test. */
const compressed = new LRUCache<string, string>({ max: 8 });

export function gzipOf(input: string): string {
  const gzip = compressed.get(input) ?? gzipSync(input).toString("base64");
  compressed.set(input, gzip);
  return gzip;
}

/** The large inputs of one page. Each is stored once, however many buttons offer it. */
export class PackedInputs {
  private readonly ids = new Map<string, string>();

  constructor(private readonly prefix = "") {}

  button(gzip: string, name: string, { page }: Catalogue): Markup {
    const id = this.ids.get(gzip) ?? `${this.prefix}input-${this.ids.size + 1}`;
    this.ids.set(gzip, id);
    return html`<p><button type="button" class="save" data-input="${id}" data-name="${name}">${page.save}</button></p>`;
  }

  all(): Content {
    return [...this.ids].map(([gzip, id]) => html`<data id="${id}" value="${gzip}"></data>`);
  }
}
