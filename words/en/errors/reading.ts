// What is wrong with a text or a file, whatever it holds.
import { count, withCommas } from "../../wording.ts";

export const reading = {
  at: (source: string, line: number, cause: string): string => `${source}:${line}: ${cause}`,
  onLine: (line: number, cause: string): string => `line ${line}: ${cause}`,
  andOnMore: (cause: string, lines: number): string => `${cause} (and on ${count(lines, "more line")})`,
  unlisted: (most: number): string =>
    `a further departure (only the first ${withCommas(most)} different ones are listed)`,
  longWord: (word: string, limit: number): string =>
    `${word} is a word or gap longer than the limit of ${withCommas(limit)} characters: put one space or line break between words`,
  maybeBinary: (cause: string): string => `${cause} (is this a binary file, or UTF-16 with no byte-order mark?)`,

  blankLine: "a blank line",
  byteOrderMark: "a byte-order mark",
  carriageReturn: "the line ends in CR or CRLF, not LF",
  tab: "a tab",
  oddSpace: "a space that is not the plain one",
  fullWidthDigit: "a full-width digit",
  leadingSpace: "a space at the start of the line",
  severalSpaces: "more than one space between numbers",
  trailingSpace: "a space at the end of the line",
  ctrlZ: "a Ctrl-Z character",
  noNewline: "no newline at the end of the file",
};

/** The system's errors, by their codes. */
export const errno = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "it would be larger than a file may be here (see ulimit -f)",
  EROFS: "the disk is read-only",
};
