// Functions that can end without returning a value, which did no harm on a judge that did not optimise.
import { phrase } from "../../../words/phrase.ts";
import type { CompilerVersion } from "./c-options.ts";
import type { Workaround } from "./old-dialects.ts";
import { codeOnly } from "./source-text.ts";

const FALLS_OFF_END =
  /control reaches end|no return statement|(?:does not|should) return a value|return(?:-statement|[’']) with no value/;
const BRACKETS = String.raw`\((?:[^(){};]|\((?:[^(){};]|\([^(){};]*\))*\))*\)`;
const LAMBDA = "lambda function";

/** An optimiser takes the end of such a function for unreachable, and some compilers trap there even at -O0. */
export function fallOffEndFlags({ isClang, version }: CompilerVersion, sanitize: boolean): string[] {
  if (isClang) return ["-fno-strict-return"];
  // GCC leaves the end alone if it is asked to check unreachable code and not returns. A trap needs no library.
  const checked = version >= 800 && !sanitize ? ["-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"] : [];
  return [...checked, ...(version >= 1300 ? ["-fno-unreachable-traps"] : [])];
}

interface Warning {
  readonly name: string;
  readonly line: number;
}

/** GCC names a function once, above all its warnings. */
function warningsIn(messages: string): Warning[] {
  let name = "";
  return messages.split("\n").flatMap((text) => {
    const heading = /: In (?:(lambda function)|.*?(?:function|instantiation of) [‘'](?:.*?[^\w])??(\w+)[(’'])/.exec(
      text,
    );
    if (heading) name = heading[1] ?? heading[2];
    const line = /:(\d+):\d+: warning: /.exec(text)?.[1];
    return line && name && FALLS_OFF_END.test(text) ? { name, line: Number(line) } : [];
  });
}

interface Definition {
  readonly name: string;
  /** Where an attribute may go. */
  readonly at: number;
  readonly body: string;
}

function bodyFrom(code: string, open: number): string {
  let end = open + 1;
  for (let depth = 1; depth > 0 && end < code.length; end++)
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  return code.slice(open, end);
}

/** The innermost function of that name whose body has the warning's line. */
function definitionOf({ name, line }: Warning, code: string): Definition | undefined {
  const rest = String.raw`\s*(?:(?:const|mutable|noexcept|override)\s*)*(?:->[^{};]*)?\{`;
  const head =
    name === LAMBDA
      ? String.raw`(\]\s*${BRACKETS})${rest}`
      : String.raw`()(?:\b\w+(?:<[^<>;]*>)?\s*::\s*)*\b${name}\s*${BRACKETS}${rest}`;
  const lineAt = (index: number): number => code.slice(0, index).split("\n").length;
  return [...code.matchAll(new RegExp(head, "g"))]
    .map(({ 0: text, 1: before, index }) => ({ name, at: index + before.length, open: index + text.length - 1 }))
    .map((found) => ({ ...found, body: bodyFrom(code, found.open) }))
    .findLast(({ at, open, body }) => lineAt(at) <= line && line <= lineAt(open + body.length));
}

/** Whether the function's name appears anywhere but in a declaration, or in a call that is a statement of its own. */
function isValueUsed(name: string, code: string): boolean {
  const call = String.raw`(?<=(?:[;{})]|\belse)\s*(?:\w+(?:\.|->|::))*)${name}\s*${BRACKETS}\s*(?:;|\{)`;
  const declaration = String.raw`(?<=\b(?!return\b)\w+[\s*&>]+(?:\w+::)*)${name}\s*${BRACKETS}\s*(?:const\s*)?\{`;
  const prototype = String.raw`(?<=\b(?:int|bool|char|short|long|unsigned|double)\s+)${name}\s*\(`;
  const rest = code.replace(new RegExp(`\\b(?:${call}|${declaration}|${prototype})`, "g"), (match) => match.slice(1));
  return name === LAMBDA || new RegExp(`\\b${name}\\b`).test(rest);
}

/**
 * The warnings for functions whose value is used, and for the functions that those mention, whose value they may pass
 * on.
 */
function withUsedValue(warnings: readonly Warning[], codes: readonly string[]): Warning[] {
  const used = new Set(warnings.filter(({ name }) => codes.some((code) => isValueUsed(name, code))));
  for (const user of used) {
    const words = new Set(codes.flatMap((code) => definitionOf(user, code)?.body.match(/\w+/g) ?? []));
    for (const warning of warnings) if (words.has(warning.name)) used.add(warning);
  }
  return [...used];
}

function unoptimised(source: string, warnings: readonly Warning[]): string {
  const code = codeOnly(source);
  return [...new Set(warnings.flatMap((warning) => definitionOf(warning, code)?.at ?? []))]
    .sort((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)} __attribute__((optimize("O0"))) ${text.slice(at)}`, source);
}

/**
 * The program stays optimised. Without optimising, GCC returns what was last computed, and many an old solution relies
 * on that, so just the functions whose missing value is used are left unoptimised.
 */
export function missingReturns(
  messages: string,
  sources: readonly string[],
  compiler: CompilerVersion,
  sanitize: boolean,
): Workaround[] {
  if (!FALLS_OFF_END.test(messages)) return [];
  const allowed = { note: phrase.build.fallsOff, flags: fallOffEndFlags(compiler, sanitize) };
  const warnings = withUsedValue(warningsIn(messages), sources.map(codeOnly));
  if (warnings.length === 0) return [allowed];
  const names = [...new Set(warnings.map(({ name }) => (name === LAMBDA ? "lambda" : name)))];
  // Otherwise GCC drops a last call whose value seems unused.
  const flags = ["-fno-ipa-pure-const", "-fno-ipa-sra", ...(compiler.version >= 1100 ? ["-fno-ipa-modref"] : [])];
  return [allowed, { note: phrase.build.unoptimised(names), flags, edit: (source) => unoptimised(source, warnings) }];
}
