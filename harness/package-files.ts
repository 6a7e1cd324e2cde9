import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of one of the package's own files, whether this code runs from the source or from `dist`. */
export function packageFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#package/${path}`);
}

export function readPackageFile(path: string): string {
  return readFileSync(packageFile(path), "utf8");
}

export function readAsset(name: string): string {
  return readPackageFile(`assets/${name}`);
}

/** The contents, by name, of all the files in the folder that holds the package file `member`. */
export function readPackageFolder(member: string): Map<string, Buffer> {
  const folder = dirname(packageFile(member));
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export function packageVersion(): string {
  return (JSON.parse(readPackageFile("package.json")) as { version: string }).version;
}
