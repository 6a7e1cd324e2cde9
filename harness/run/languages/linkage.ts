// What a file of C, C++ or Java needs from other files, and what it offers them. It is read from the text alone.
import { posix } from "node:path";
import type { Linkage } from "./language.ts";
import { captures, codeOnly, outermost } from "./source-text.ts";

const PROTOTYPE = /(?<=[\w*&>])(?<!\b(?:return|else|new))[\s*&]+(\w+)\s*\([^;{}]{0,400}\)\s*(?:const\s*)?;/g;
const FUNCTION = /\b(\w+)\s*\([^;{}]{0,400}\)\s*(?:const\s*)?\{/g;
const HEADER_NAME = /^[ \t]*#\s*include\s*"(?:[^"\n]*[\\/])?([^"\n]+)\.h(?:h|pp|xx)?"/gm;
const VARIABLE = /\b(\w+)\s*[[=,;]/g;

/** `link.cpp` offers `link.h`, so it comes along wherever that header is included. */
export function cLinkage(source: string, stem: string): Linkage {
  const code = codeOnly(source).replace(/^[ \t]*#.*/gm, "");
  const statements = outermost(code).split(/(?<=;)/);
  const variables = (external: boolean): string[] =>
    statements.filter((text) => /\bextern\b/.test(text) === external).flatMap((text) => captures(text, VARIABLE));
  const defines = [...captures(code, FUNCTION), ...variables(false)];
  const headers = captures(source, HEADER_NAME).map((name) => `${name.toLowerCase()}.h`);
  const hasMain = /\b(?:_t)?main\s*\(/.test(code);
  return {
    hasMain,
    defines,
    needs: [...headers, ...captures(code, PROTOTYPE), ...variables(true)],
    offers: hasMain ? [] : [`${stem.toLowerCase()}.h`, ...defines],
    folders: [".", "src"],
  };
}

const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;
const DOTTED = /(?<![\p{L}\p{N}_$.])(?:[\p{L}_$][\p{L}\p{N}_$]*\.){1,16}/gu;

/** A file with a main method, perhaps for trying it out, offers only the class that the file is named after. */
export function javaLinkage(source: string, stem: string): Linkage {
  const code = codeOnly(source);
  const hasMain = /\bvoid\s+main\s*\(/.test(code);
  const root = (/\bpackage\s+([^\s;]+)/.exec(code)?.[1].split(".") ?? []).map(() => "..");
  // Nothing tells a package's name from a class's, so each start of a dotted name may be one.
  const packages = [...new Set(code.match(DOTTED))].flatMap((name) =>
    name
      .split(".")
      .slice(0, -1)
      .map((_, at, steps) => steps.slice(0, at + 1)),
  );
  return {
    hasMain,
    defines: captures(code, TYPE),
    needs: code.match(/[\p{L}\p{N}_$]+/gu) ?? [],
    offers: captures(outermost(code), TYPE).filter((type) => !hasMain || type === stem),
    folders: [".", ...packages.map((steps) => posix.join(...root, ...steps))],
  };
}
