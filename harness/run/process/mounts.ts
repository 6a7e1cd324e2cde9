// What a sandbox shows of this machine's files, as options for bubblewrap.
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isInside } from "./paths.ts";

export interface Access {
  readonly read: readonly string[];
  readonly write?: string;
  /** Paths to hide even inside a folder that is shown. Anything inside them that `read` names is still shown. */
  readonly hidden?: readonly string[];
}

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
/** No tool would run without these folders, so they are never hidden, even if the user works in one. */
const ESSENTIAL = /^(?:\/usr(?:\/local)?)?(?:\/(?:s?bin|lib\w*|include|share))?(?:\/\w+-linux-\w+)?$/;

interface Mount {
  readonly path: string;
  readonly hides?: boolean;
  readonly options: readonly string[];
}

/** A link stays a link, as tools find their other files from where they really lie. */
function mountsToShow(path: string): Mount[] {
  if (!existsSync(path)) return [];
  if (!lstatSync(path).isSymbolicLink()) return [{ path, options: ["--ro-bind", path, path] }];
  const target = resolve(realpathSync(dirname(path)), readlinkSync(path));
  return [{ path, options: ["--symlink", target, path] }, ...mountsToShow(target)];
}

/**
 * What to hide for a path. A file is hidden with its folder, and a path that does not exist yet by its nearest parent.
 */
function placesOf(path: string): string[] {
  if (!existsSync(path)) return placesOf(dirname(path));
  const real = realpathSync(path);
  return statSync(real).isDirectory() ? [real] : [real, dirname(real)];
}

function mountsToHide(places: readonly string[], { path: shown, options }: Mount): Mount[] {
  if (options[0] === "--symlink") return [];
  const real = realpathSync(shown);
  return places
    .filter((place) => isInside(place, real) && !ESSENTIAL.test(place))
    .map((place) => {
      const path = join(shown, relative(real, place));
      return {
        path,
        hides: true,
        options: statSync(place).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
      };
    });
}

export function mountsFor({ read, write, hidden = [] }: Access): string[] {
  const shown = [...new Set([...SYSTEM, ...read])].flatMap(mountsToShow);
  const places = hidden.flatMap((path) => placesOf(resolve(path)));
  const masks = shown
    .flatMap((mount) => mountsToHide(places, mount))
    .filter(({ path }) => !shown.some((mount) => mount.path === path));
  const mounts: Mount[] = [];
  // A deeper mount overrides the one around it, so it is needed only if one of them hides and the other shows.
  for (const mount of [...shown, ...masks].sort((a, b) => a.path.length - b.path.length)) {
    const around = mounts.findLast(({ path }) => mount.path === path || isInside(mount.path, path));
    if (!around || around.hides !== mount.hides) mounts.push(mount);
  }
  return [
    ...mounts.flatMap(({ options }) => options),
    ...(write ? ["--bind", write, write] : []),
    ...mounts.flatMap(({ path, options }) => (options[0] === "--tmpfs" ? ["--remount-ro", path] : [])),
  ];
}
