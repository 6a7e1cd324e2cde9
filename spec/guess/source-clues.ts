// Clues from how a program reads its input: the names that it reads, and the loops around them.

import type { Clue, Clues } from "./clues.ts";

const COUNT = String.raw`(?:\d ?\* ?)?[A-Za-z]\w*(?: ?[-+] ?\d)?|\d+`;
const TARGET = String.raw`[A-Za-z_][\w.]*(?:\[[^\]]*\])*(?:\.\w+)?`;
const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/ .*|^\s*(?:\/\/|#).*/gm;
const IN_BRACES = new RegExp(
  [
    String.raw`\bfor ?\([^;()]*?= ?(?<from>\d)[^;()]*;[^;()<]*(?<until><=?) ?(?<count>${COUNT})\s*;[^)]*\)`,
    String.raw`\b(?:while ?\( ?(?<down>\w+) ?--|rep ?\( ?\w+, ?(?:0, ?)?(?<macro>${COUNT}))[^)]*\)`,
    String.raw`\b(?<unknown>for) ?\((?:[^()]|\([^()]*\))*\)`,
    String.raw`\bscanf ?\( ?"(?<format>[^"]*)"(?<targets>(?:\s*,\s*[^,()]+)+)`,
    String.raw`\bcin(?<streamed>(?:\s*>>\s*${TARGET})+)`,
    String.raw`(?<assigned>${TARGET}) ?= ?[\w.(]*\b(?:read|next|ni|nl)\w*\(\)`,
    "[{};]",
  ].join("|"),
  "g",
);
const PYTHON_LOOP = new RegExp(String.raw`\bfor .*? in range\((${COUNT})\)`);
const UNTIL_END = /while ?\([^{;]*(?:scanf|cin ?>>|hasNext)|EOFError|for \w+ in (?:sys\.)?stdin/;
const COUNTED = /while ?\( ?([tT]\w*) ?--|for .* in range\(([tT]|int\(input\(\)\))\):/;

function clueFor(target: string, loops: readonly (string | undefined)[], type?: Clue["type"]): Clue {
  const [rounds, length] = loops
    .filter((count) => count !== undefined)
    .map((count) => count.replaceAll(" ", ""))
    .slice(-2);
  const [base] = /[A-Za-z]+\d*(?![^[]*\])(?!.*\.)/.exec(target) ?? [];
  return { base, rounds, length, type, isIndexed: target.includes("[") };
}

function inBraces(source: string): Clue[] {
  const clues: Clue[] = [];
  /** The loops that are open, each with the depth of braces at which it began. */
  let [loops, depth] = [[] as { count?: string; depth: number }[], 0];
  for (const { 0: token, groups: found = {} } of source.matchAll(IN_BRACES)) {
    const { from, until, count, down, macro, unknown, format = "", targets, streamed, assigned } = found;
    depth += Number(token === "{") - Number(token === "}");
    if (token === "}" || token === ";") loops = loops.filter((loop) => loop.depth < depth);
    const offset = count ? ["-1", "", "+1"][Number(until === "<=") - Number(from) + 1] : "";
    if (count ?? down ?? macro ?? unknown)
      loops.push({ count: count ? count + (offset ?? "") : (down ?? macro), depth });
    const conversions = format.match(/%\w*?[a-gis-ux]/g) ?? [];
    const read = (targets ?? streamed ?? assigned ?? "").split(/,(?![^[]*\])|>>/).filter((target) => target.trim());
    for (const [at, target] of read.entries())
      clues.push(
        clueFor(
          target,
          loops.map((loop) => loop.count),
          /[sc]$/.test(conversions[at] ?? "") ? "text" : undefined,
        ),
      );
  }
  return clues;
}

function inPython(source: string): Clue[] {
  let loops: { count?: string; indent: number }[] = [];
  return source.split("\n").flatMap((line) => {
    const [indent, count] = [line.search(/\S/), PYTHON_LOOP.exec(line)?.[1]];
    if (indent >= 0) loops = loops.filter((loop) => loop.indent < indent);
    if (/^\s*for /.test(line)) loops.push({ count, indent });
    const [, targets, value] = /^\s*([\w, ]+?) ?= ?(.*(?:input|readline)\(\).*)/.exec(line) ?? [];
    const around = [...loops.map((loop) => loop.count), count];
    const isList = !targets?.includes(",") && /split/.test(value);
    const type = /int|float|split/.test(value) ? undefined : "text";
    return (targets?.split(",") ?? []).map((target) => clueFor(isList ? `${target}[]` : target, around, type));
  });
}

export function cluesFromSource(source: string): Clues {
  const code = source.replace(COMMENTS, "");
  const values = /\binput\(\)|\bsys\.stdin/.test(code) ? inPython(code) : inBraces(code);
  const counted = COUNTED.exec(code);
  // The count of cases is often read in main, below the function that reads a case.
  const isCount = ({ base }: Clue): boolean => counted !== null && base === (counted[1] ?? counted[2]);
  return {
    values: [...values.filter(isCount), ...values.filter((clue) => !isCount(clue))],
    branches: new Map(),
    cases: counted ? "counted" : UNTIL_END.test(code) ? "possible" : undefined,
  };
}
