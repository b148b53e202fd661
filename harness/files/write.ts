import { randomBytes } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, RunError } from "../../model/errors.ts";
import { isFolder, isTaken } from "./paths.ts";
import { readText } from "./read.ts";

export type Files = ReadonlyMap<string, string | Uint8Array>;

const WRITE_BITS = 0o222;

/**
 * Writes every file beside its place and only then moves them in, so a full disk leaves the earlier ones whole.
 * `asRead` has the text that a file had when it was read. If one no longer has it, nothing is written.
 */
export function writeAtomically(files: Files, asRead: ReadonlyMap<string, string> = new Map()): void {
  const drafts = new Map<string, string>();
  let current = "";
  try {
    for (const [file, content] of files) {
      current = file;
      const earlier = checkReplaceable(file);
      const target = targetOf(file);
      const draft = join(dirname(target), `.${basename(target)}.${randomBytes(4).toString("hex")}.tmp`);
      makeFolder(dirname(target));
      drafts.set(target, draft);
      writeFileSync(draft, content, { mode: earlier?.mode });
      if (earlier) chmodSync(draft, earlier.mode);
    }
    const edited = [...files.keys()].find((file) => asRead.has(file) && readText(file) !== asRead.get(file));
    if (edited) throw new RunError(`${edited} was changed meanwhile, so nothing was written`, "run this again");
    for (const [target, draft] of drafts) renameSync(draft, target);
  } catch (error) {
    for (const draft of drafts.values()) rmSync(draft, { force: true });
    throw cannotWrite(current, error);
  }
}

/** Refuses a file that could not be written, before the work that is to go into it. It makes the file's folder. */
export function checkWritable(file: string): void {
  checkFolder(dirname(file));
  try {
    checkReplaceable(file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Makes a folder, and refuses one that cannot be made or written. */
export function checkFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

/** Moving a file in would get round its permissions, and would put a plain file in place of a pipe or a device. */
function checkReplaceable(file: string): Stats | undefined {
  const earlier = statSync(file, { throwIfNoEntry: false });
  if (!earlier) return undefined;
  if (!earlier.isFile()) throw new RunError(`cannot write ${file}: it is not a plain file`, "choose another path");
  if ((earlier.mode & WRITE_BITS) === 0)
    throw new RunError(`cannot write ${file}: it is read-only`, "make it writable, if it is meant to change");
  accessSync(file, constants.W_OK);
  return earlier;
}

/** Where a path's links lead, even if nothing is there yet. */
function targetOf(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  return isTaken(file) ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

/** Node's recursive mkdir never returns where a folder exists but takes no new entries, as in /proc. */
function makeFolder(folder: string): void {
  if (isFolder(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another shard may have made it meanwhile.
    if (!isFolder(folder)) throw error;
  }
}

export function cannotWrite(path: string, error: unknown): RunError {
  if (error instanceof RunError) return error;
  return new RunError(`cannot write ${path}: ${messageOf(error)}`, "choose a folder that can be written and has room");
}
