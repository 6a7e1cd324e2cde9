// Undoes what a platform did to a student's files, so that they find one another by the names that the student gave them.

import { copyFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { mayHoldSource } from "../run/file-kinds.ts";
import { readSourceFile, unlessUnreadable } from "../run/source-file.ts";
import type { NewFolder } from "../store/new-folder.ts";
import { RESUBMITTED, type Upload } from "./platforms.ts";
import type { StudentFile } from "./roster.ts";

/** A file that was uploaded by itself, and then `isWhole`, or that was found inside an uploaded folder or zip. */
export interface Uploaded {
  readonly file: StudentFile;
  readonly upload: Upload;
  readonly isWhole: boolean;
}

const FENCE = "```\n";

/** Turns the HTML of a platform's editor into pasted code: indentation is kept, and each block of code is fenced. */
async function typedText(page: string): Promise<string> {
  const { convert } = await import("html-to-text");
  const line = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
  const text = convert(page, {
    wordwrap: false,
    whitespaceCharacters: "\r\n",
    formatters: {
      fenced({ children }, walk, builder) {
        builder.openBlock({ isPre: true, leadingLineBreaks: 1 });
        builder.addInline(FENCE);
        walk(children, builder);
        builder.addInline(`\n${FENCE.trim()}`);
        builder.closeBlock({ trailingLineBreaks: 1 });
      },
    },
    selectors: [
      // The heading of Canvas's page names the student.
      ...["body > h1", "img", "hr"].map((selector) => ({ selector, format: "skip" })),
      ...["p", "ol", "ul", "li", "tr", "blockquote"].map((selector) => ({ selector, format: "block", options: line })),
      { selector: "a", format: "inline" },
      { selector: "pre", format: "fenced" },
    ],
  });
  // Some editors give each line a block of its own.
  return `${text}\n`.replaceAll(FENCE + FENCE, "").replaceAll("\u00a0", " ");
}

/**
 * Copies the uploaded code into one folder. Of several files that were uploaded under one name, the latest keeps the
 * name.
 */
export async function ownFiles(uploaded: readonly Uploaded[], destination: NewFolder): Promise<StudentFile[]> {
  const isPage = ({ file, upload }: Uploaded): boolean => upload.isTyped && file.name.endsWith(".html");
  const latestFirst = uploaded.toSorted((a, b) => (b.upload.serial ?? 0) - (a.upload.serial ?? 0));
  const texts = latestFirst.map((one) =>
    isPage(one) || (one.isWhole && mayHoldSource(one.file.name))
      ? unlessUnreadable(() => readSourceFile(one.file.path).text)
      : undefined,
  );
  const isUsed = (name: string, by: number): boolean =>
    texts.some((text, at) => at !== by && [name, `/${parse(name).name}`].some((form) => text?.includes(form)));
  const taken = new Set<string>();
  const files: StudentFile[] = [];
  for (const [at, one] of latestFirst.entries()) {
    const [{ file, upload }, text] = [one, texts[at]];
    if (text === undefined) files.push(file);
    else if (isPage(one)) {
      const path = destination.file(["typed.txt"]);
      writeFileSync(path, await typedText(text));
      files.push({ ...file, path });
    } else {
      // Canvas's "-1" is dropped, unless another file refers to the name as it stands, as to `part-1.h`.
      const name = upload.serial && !isUsed(upload.name, at) ? upload.name.replace(RESUBMITTED, "") : upload.name;
      const path = destination.file([name]);
      copyFileSync(file.path, path);
      files.push({ ...file, path, isOutdated: taken.has(name) });
      taken.add(name);
    }
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}
