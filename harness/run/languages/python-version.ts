// Whether a source is in Python 2. It is read from the text, as the machine may have no Python 2 to ask.
const TEXT_OR_COMMENT = /("""|''')(?:\\[\s\S]|[^\\])*?\1|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'|#.*/g;

/** Python 3 refuses each of these. */
const OLD_SYNTAX = [
  /(?:^|[:;])[ \t]*(?:print|exec)(?:[ \t]*(?:"|>>)|[ \t]+(?!(?:if|in|is|and|or|not|for)\b)[\w{])/m,
  /^[ \t]*(?:except[ \t]+[\w.]+[ \t]*,[ \t]*[a-z]\w*[ \t]*:|raise[ \t]+\w+[ \t]*,)/m,
  /<>|`.+`|\b\d+L\b|\blambda[ \t]*\(/,
];
/** Python 2 refuses each of these. */
const NEW_SYNTAX = /\b(?:r?f|fr)"|\bnonlocal\b|\)[ \t]*->|:=/;
const NEW_PRINT = /\bprint\(.*\b(?:end|sep|file|flush)=|\bprint\(\*/;
const OLD_NAMES = ["raw_input", "xrange"];
/** Signs of a program that is written for Python 3, or for both. */
const SUPPORTS_PYTHON3 =
  /(?<![\w.])input\(\)\.|\bNameError\b|\bversion(?:_info)?\b|\bstdin\.buffer\b|\btry:\s*(?:\w+ *= *)?(?:raw_input|xrange)\b(?! *\()/;

function usesBuiltIn(name: string, code: string): boolean {
  const defines = new RegExp(`\\b(?:def|as|import)\\b[\\w, ]*\\b${name}\\b|\\b${name}\\b[\\w, ]*=(?!=)`);
  return new RegExp(`(?<![\\w.])${name}\\b`).test(code) && !defines.test(code);
}

export function isPython2(source: string): boolean {
  const code = source.replace(TEXT_OR_COMMENT, (match) => (match.startsWith("#") ? "" : '""'));
  if (NEW_SYNTAX.test(code) || (NEW_PRINT.test(code) && !code.includes("print_function"))) return false;
  if (/^#!.*\b(?:python|pypy)3/.test(source) || source.includes("```")) return false;
  if (/^#!.*\b(?:python|pypy)2/.test(source) || OLD_SYNTAX.some((syntax) => syntax.test(code))) return true;
  return !SUPPORTS_PYTHON3.test(code) && OLD_NAMES.some((name) => usesBuiltIn(name, code));
}
