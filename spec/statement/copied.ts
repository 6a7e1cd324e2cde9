// Repairs text that was copied from a page. Copying breaks lines around formulas, doubles them, and flattens their
// powers.

const LONGEST_FORMULA = 150;
const DOUBLED = new RegExp(`(?<![A-Za-z\\d])([^\\s\\p{sc=Han}].{0,${LONGEST_FORMULA}})\\1{1,2}(?![A-Za-z\\d])`, "gu");
/** What one copy of a formula may have and another lack. */
const MARKUP = /[\^_{}]|(?<![\p{L}\d]) | (?![\p{L}\d])/gu;

/** KaTeX puts an index or a power on a line of its own, and MathJax ends a line after each formula. */
export function rejoinCopiedLines(text: string): string {
  return text
    .replace(/ ?\n(\S[^\n]{0,15})\n\u200b[ \t]*\n ?|(?<=[A-Za-z]) \n([\w,+-]{1,5})\n\n (?=.)/g, "_{$1$2}")
    .replace(/(?<=(?:\b10|[^\d\s]2|\)|[A-Za-z])) \n([-−]?\w{1,7})\n (?=\n|\W)/g, "^{$1}")
    .replace(/(?<=[A-Za-z]{2}[,:]? |[\p{sc=Han}，：（(] ?)(?<=[ (（])\n(?=\S)/gu, "")
    .replace(/(?<=\S)\n(?=[),.] |\)[.,;]?$|[，。）]| (?:[(—]|[a-z]{2,}[ ,.]|\p{sc=Han}))/gmu, "");
}

function repeatsIn(line: string): { from: number; to: number; best: string }[] {
  const skipped = new Set(Array.from(line.matchAll(MARKUP), ({ index }) => index));
  const places = [...Array(line.length).keys()].filter((at) => !skipped.has(at));
  const bare = places.map((at) => line[at]).join("");
  return Array.from(bare.matchAll(DOUBLED), ({ index, 0: all, 1: one }) => {
    const after = (at: number): number =>
      places[at - 1] + 1 + (/^\}*/.exec(line.slice(places[at - 1] + 1))?.[0].length ?? 0);
    const copies = Array.from({ length: all.length / one.length }, (_, copy) =>
      line.slice(places[index + copy * one.length], after(index + (copy + 1) * one.length)),
    );
    const marks = (copy: string): number => copy.split(/[\^_]/).length;
    return { from: places[index], to: after(index + all.length), best: copies.sort((a, b) => marks(b) - marks(a))[0] };
  }).filter(({ best }) => /[A-Za-z\d]/.test(best));
}

/**
 * If one comparison is doubled, all formulas are taken to be. Of each, the copy that still shows its powers is kept.
 */
export function withoutDoubledFormulas(lines: readonly string[]): readonly string[] {
  const repeats = lines.map(repeatsIn);
  if (!repeats.flat().some(({ best }) => /^[^,;]+[≤<].*[^,; ]$/.test(best))) return lines;
  return lines.map((line, at) =>
    repeats[at].reduceRight((text, { from, to, best }) => text.slice(0, from) + best + text.slice(to), line),
  );
}

/** Where no power has survived, a bound of 109 was 10⁹, and 231 was 2³¹. */
export function withPowers(lines: readonly string[]): readonly string[] {
  if (lines.some((line) => /\d\^/.test(line))) return lines;
  return lines.map((line) =>
    line
      .replace(
        /(?<=(?:[≤<*]=?|exceeds?|than|most|and|to|过|于|[(,;（，] ?-|^-) ?-? ?)10([3-9]|1[0-8]|10{2,6})\b(?![.,]?\d*%|\.\d)/g,
        "10^$1",
      )
      .replace(/(?<=[≤<]=? ?|- ?)2(3[0-2]|6[0-4])\b/g, "2^$1")
      .replace(/\b10 ?- ?(\d\d?)\b(?<=(?:error|误差).*)|\b10 ?- ?(\d\d?)\b(?=.*(?:error|误差))/g, "10^-$1$2"),
  );
}
