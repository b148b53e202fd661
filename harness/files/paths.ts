import { existsSync, lstatSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";

/** As results, baselines and globs spell a path, on any system. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** The shorter of a path's two spellings. */
export function nearPath(path: string): string {
  const [absolute, near] = [resolve(path), relative(".", path) || "."];
  return near.length < absolute.length ? near : absolute;
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether anything has this name, be it a link that leads nowhere. */
export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Saved results are named by their file, or by the folder that `--out` wrote it to. */
export function resultsFileAt(path: string): string {
  return isFolder(path) ? join(path, "results.json") : path;
}
