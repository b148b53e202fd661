import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { globSync } from "glob";
import { RunError } from "../../model/errors.ts";
import { isFolder } from "../files/paths.ts";

export const CASE_FILE = /\.ya?ml$/i;
export const RECORDING_FILE = /\.jsonl(\.gz)?$/i;
export const LEVEL_FILE = /\.ld?$/i;

export interface FoundFiles {
  caseFiles: string[];
  recordingFiles: string[];
  /** For each path as it was given, its files, resolved. */
  filesOf: ReadonlyMap<string, ReadonlySet<string>>;
}

/** The files that some paths stand for, each once. A path is a file, a folder or a glob. */
export function findFiles(paths: readonly string[]): FoundFiles {
  const expanded = paths.map((path) => ({ path, files: expand(path).map((file) => ({ file, real: realFile(file) })) }));
  const found = new Map(expanded.flatMap(({ files }) => files).map(({ file, real }) => [real, relative(".", file)]));
  const files = [...found.values()];
  const resolved = (given: { real: string }[]): Set<string> =>
    new Set(given.map(({ real }) => resolve(found.get(real) ?? real)));
  return {
    caseFiles: files.filter((file) => !RECORDING_FILE.test(file)),
    recordingFiles: files.filter((file) => RECORDING_FILE.test(file)),
    filesOf: new Map(expanded.map(({ path, files }) => [path, resolved(files)])),
  };
}

/** Recordings are read twice, so a pipe will not do. */
export function realFile(file: string): string {
  if (existsSync(file) && statSync(file).isFile()) return realpathSync(file);
  throw new RunError(`${file}: this is not a file, nor a link to one`, "give the path of a file");
}

/**
 * Follows links to folders, which a glob either leaves out or goes round without end. A link that leads nowhere counts
 * as a file, so that it is told rather than passed over.
 */
function within(folder: string, seen: Set<string> = new Set()): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? within(path, seen) : [path]));
}

function isLevel(file: string): boolean {
  return LEVEL_FILE.test(file);
}

function expand(path: string): string[] {
  const files = filesAt(path, (file) => CASE_FILE.test(file) || RECORDING_FILE.test(file));
  const level = (files.length > 0 ? files : filesAt(path, isLevel)).find(isLevel);
  if (level) {
    const fix = `make a case of it with \`ruleproof import ${level}\`, or check the level itself with \`ruleproof playtest ${level}\``;
    throw new RunError(`${level}: this is a Baba level, not a case file`, fix);
  }
  if (files.length > 0) return files;
  throw new RunError(
    `${path}: no case or recording file is there`,
    "give a .yaml, .yml, .jsonl or .jsonl.gz file, a folder of them, or a glob",
  );
}

/** A file itself, or the wanted files of a folder or a glob. */
export function filesAt(path: string, isWanted: (file: string) => boolean): string[] {
  if (existsSync(path) && !isFolder(path)) return [path];
  const matched = existsSync(path) ? [path] : globSync(path, { windowsPathsNoEscape: true });
  return matched
    .flatMap((match) => (isFolder(match) ? within(match) : [match]))
    .filter(isWanted)
    .sort();
}
