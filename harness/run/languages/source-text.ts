// What can be read from source without parsing it.

export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

const TEXT_OR_COMMENT =
  /\b(?:u8|[uUL])?R"([^\s()]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?<!\b\d\w*')(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;

/** C, C++ or Java with blanks for its comments and literals, so that all else keeps its place. */
export function codeOnly(source: string): string {
  return source.replace(TEXT_OR_COMMENT, (match) => match.replace(/./g, " "));
}

/** Code without whatever lies in braces. */
export function outermost(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    depth = Math.max(0, depth + Number(piece === "{") - Number(piece === "}"));
    return depth === 0 && piece !== "}" ? piece : " ";
  });
}

/** The name in an #include, with its quotes or brackets. */
export const INCLUDED = /(?<=^[ \t]*#[ \t]*include[ \t]*)(?:"[^"\n]*"|<[^>\n]*>)/gm;
