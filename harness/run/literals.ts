const NUMBER = String.raw`(?<![\w.])(0x[\da-f]+|\d[\d_']*(?:e\d+)?)[ul]*(?![\w.])`;
const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  "<<": (left, right) => left * 2 ** right,
  "**": (left, right) => left ** right,
  "*": (left, right) => left * right,
  "+": (left, right) => left + right,
};

/** The integers in a source of any language, and the values of constants such as `1 << 16` and `1e5 + 10`. */
export function integerLiterals(source: string): number[] {
  const read = (text: string): number => Number(text.replace(/[_']/g, ""));
  const pattern = new RegExp(String.raw`${NUMBER}(?=\s*(<<|\*\*?|\+)\s*${NUMBER}|)`, "gi");
  return [...source.matchAll(pattern)]
    .flatMap(([, left, operator, right]) => [
      read(left),
      ...(operator ? [OPERATIONS[operator](read(left), read(right))] : []),
    ])
    .filter(Number.isSafeInteger);
}
