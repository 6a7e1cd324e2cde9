// Code that was pasted from a web page or a chat.

export const pasted = {
  textFile: (language: string): string => `The file is plain text that holds code, so it was run as ${language}.`,
  fence: (first: number, last: number): string =>
    `Only the code inside the Markdown fence, lines ${first} to ${last}, was used.`,
  spaces: "Its no-break or other special spaces were taken as plain ones. A judge would refuse them.",
  several: (lines: readonly number[]): string =>
    `it holds several programs, at lines ${lines.join(", ")}: keep only the one to test`,

  lineNumbers: "It does not compile, because line numbers were copied along with the code.",
  entity: (line: number, entity: string): string =>
    `It does not compile, because line ${line} has ${entity}, which is how a web page writes a character such as < or &.`,
  fullWidth: (line: number, mark: string): string =>
    `It does not compile, because line ${line} has the full-width (Chinese) mark "${mark}" in place of the plain one.`,
  prose: (line: number): string =>
    `It does not compile, because line ${line} is text and not code, such as a blog's footer.`,
};
