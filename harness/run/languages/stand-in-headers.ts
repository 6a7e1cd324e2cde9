// What to do about a header that a program for Windows includes, and that is not found here.
import { phrase } from "../../../words/phrase.ts";
import { readPackageFile } from "../../package-files.ts";
import type { Workaround } from "./old-dialects.ts";
import { captures, INCLUDED } from "./source-text.ts";

const WINDOWS_HEADER =
  /\b((?:stdafx|pch|targetver|SDKDDKVer|tchar|conio|windows|io|process|direct|winbase|windef|mmsystem|crtdbg)\.h)\b/gi;
/** Headers that contestants take for standard, and that a Mac lacks. */
const GCC_HEADERS = [
  ["bits/stdc++.h", "assets/dialects/everything.h"],
  ["malloc.h", "assets/dialects/malloc.h"],
];
/** Headers of C++ from before its standard. */
const OLD_HEADER =
  /^(?:(?:io|i|o|f|str|s)?stream|iomanip|streambuf|ios|algo(?:rithm)?|vector|deque|queue|stack|list|map|set)\.h$/;

/** The header that the compiler could not find. */
export function missingHeader(messages: string): string | undefined {
  return /fatal error: '?(.*?)(?:' file not found|: No such file)/.exec(messages)?.[1];
}

/** A header's name in lower case and with forward slashes. Windows takes both spellings for one file. */
export function normalisedHeader(name: string): string {
  return name.replace(/\\+/g, "/").toLowerCase();
}

function respelled(name: string): Workaround {
  const respell = (written: string): string => (written.slice(1, -1) === name ? normalisedHeader(written) : written);
  return {
    note: phrase.build.respelled(name, normalisedHeader(name)),
    edit: (source) => source.replace(INCLUDED, respell),
  };
}

function oldHeader(name: string): [name: string, text: string] {
  const stem = name.slice(0, -".h".length);
  const header = { stream: "iostream", algo: "algorithm" }[stem] ?? stem;
  return [name, `#include <iostream>\n#include <${header}>\nusing namespace std;\n`];
}

/** What stands in for a header that was not found. */
export function standIns(missing: string, source: string): Workaround[] {
  if (missing.match(WINDOWS_HEADER))
    return [{ note: phrase.build.windowsHeaders, stubs: captures(source, WINDOWS_HEADER).map((name) => [name, ""]) }];
  if (missing !== normalisedHeader(missing)) return [respelled(missing)];
  if (OLD_HEADER.test(missing)) return [{ note: phrase.build.oldHeader(missing), stubs: [oldHeader(missing)] }];
  return GCC_HEADERS.filter(([header]) => header === missing).map(([name, asset]) => ({
    note: phrase.build.supplied(`<${name}>`),
    stubs: [[name, readPackageFile(asset)]],
  }));
}
