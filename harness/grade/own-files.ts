// Undoes what a platform did to a student's files, so that they find one another by the names that the student gave them.

import { copyFileSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { mayHoldSource } from "../run/file-sorts.ts";
import { readSourceFile, unlessUnreadable } from "../run/source-file.ts";
import type { NewFolder } from "../store/new-folder.ts";
import { RESUBMITTED, type Upload } from "./platforms.ts";
import type { StudentFile } from "./roster.ts";

/** A file that is the upload, or was found in it. */
export interface Uploaded {
  readonly file: StudentFile;
  readonly upload: Upload;
  readonly isWhole: boolean;
}

const FENCE = "```\n";

/** As pasted code: it keeps its indentation, and a block of code is fenced off from the prose around it. */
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

/** Copies the code among them into one folder. Of several that were uploaded under one name, the latest gets it. */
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
      // The student may have chosen a name such as `part-1.h`, and then the other files say so.
      const name = upload.serial && !isUsed(upload.name, at) ? upload.name.replace(RESUBMITTED, "") : upload.name;
      const path = destination.file([name]);
      copyFileSync(file.path, path);
      files.push({ ...file, path, isOutdated: taken.has(name) });
      taken.add(name);
    }
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}
