import { realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { globSync } from "glob";
import { RunError } from "../errors.ts";

const CASE_FILE = /\.ya?ml$/i;
const RECORDING_FILE = /\.jsonl(\.gz)?$/i;

export interface FoundFiles {
  caseFiles: string[];
  recordingFiles: string[];
}

/** The files that some paths stand for, each once. A path is a file, a folder or a glob. */
export function findFiles(paths: readonly string[]): FoundFiles {
  const found = new Map(paths.flatMap(expand).map((file) => [realpathSync(file), relative(".", resolve(file))]));
  const files = [...found].map(([real, near]) => (near.startsWith("..") && real.length < near.length ? real : near));
  return {
    caseFiles: files.filter((file) => !RECORDING_FILE.test(file)),
    recordingFiles: files.filter((file) => RECORDING_FILE.test(file)),
  };
}

function expand(path: string): string[] {
  const kind = (file: string): "file" | "folder" | undefined => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats && (stats.isDirectory() ? "folder" : "file");
  };
  if (kind(path) === "file") return [path];
  const within = (folder: string): string[] =>
    globSync("**/*", { cwd: folder, nodir: true, ignore: "**/node_modules/**" }).map((file) => join(folder, file));
  const matched = kind(path) ? [path] : globSync(path, { windowsPathsNoEscape: true });
  const files = matched
    .flatMap((match) => (kind(match) === "folder" ? within(match) : [match]))
    .filter((file) => CASE_FILE.test(file) || RECORDING_FILE.test(file));
  if (files.length > 0) return files.sort();
  throw new RunError(
    `${path}: no case or recording file is there`,
    "give a .yaml, .yml, .jsonl or .jsonl.gz file, a folder of them, or a glob",
  );
}
