import { randomBytes } from "node:crypto";
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, RunError } from "../../model/errors.ts";
import { GENERATED_MARK } from "../../model/text.ts";
import { readText } from "./read.ts";

export type Files = ReadonlyMap<string, string | Uint8Array>;

const MARK_WITHIN = 400;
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
  return isLink(file) ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

function isLink(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}

/** Writes generated files, by their paths from `folder`. */
export function writeOutput(folder: string, files: Files): void {
  checkOutput(folder, files.keys());
  writeAtomically(new Map([...files].map(([name, content]) => [join(folder, name), content])));
}

/** Refuses a folder that cannot be made or written, or in which one of these names is somebody else's file. */
export function checkOutput(folder: string, names: Iterable<string>): void {
  let foreign: string | undefined;
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    const files = [...names].map((name) => join(folder, name));
    foreign = files.find((file) => (existsSync(file) ? !isGenerated(file) : isLink(file)));
    if (!foreign) for (const file of files) checkReplaceable(file);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  if (foreign) {
    throw new RunError(
      `${foreign}: ruleproof did not write this file, and will not replace it`,
      "move it, or choose another --out",
    );
  }
}

/** Removes a file that ruleproof generated, and no other. Behind a link, the file goes and the link stays. */
export function removeGenerated(file: string): void {
  try {
    if (existsSync(file) && isGenerated(file)) rmSync(realpathSync(file));
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Node's recursive mkdir never returns where a folder exists but takes no new entries, as in /proc. */
function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another shard may have made it meanwhile.
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

function isGenerated(file: string): boolean {
  if (!statSync(file).isFile()) return false;
  const head = Buffer.alloc(MARK_WITHIN);
  const descriptor = openSync(file, "r");
  readSync(descriptor, head);
  closeSync(descriptor);
  return head.includes(GENERATED_MARK);
}

function cannotWrite(path: string, error: unknown): RunError {
  if (error instanceof RunError) return error;
  return new RunError(`cannot write ${path}: ${messageOf(error)}`, "choose a folder that can be written and has room");
}
