import { relative, sep } from "node:path";
import picomatch from "picomatch";

/** What archivers, editors and package managers leave behind. It never holds a submission. */
export const IGNORED_NAMES =
  /^\.|^(?:node_modules|__MACOSX|__pycache__|CMakeFiles|cmake-build-.*|Thumbs\.db|desktop\.ini)$/;

/** A glob matches a file or a folder at any depth below `root`, or else its whole path as the user would type it. */
export function excluder(globs: readonly string[], root: string): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replaceAll(sep, "/").replace(/^\.\/|\/$/g, "")).filter(Boolean);
  const whole = picomatch(patterns, { dot: true });
  const below = picomatch(
    patterns.map((pattern) => `**/${pattern}`),
    { dot: true },
  );
  return (path) => below(relative(root, path).replaceAll(sep, "/")) || whole(path.replaceAll(sep, "/"));
}
