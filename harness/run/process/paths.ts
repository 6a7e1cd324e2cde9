import { sep } from "node:path";

/** Whether `path` lies below `folder`, at any depth. Links are not followed, so the caller resolves both first. */
export function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder + sep);
}
