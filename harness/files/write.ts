import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, RunError } from "../../model/errors.ts";
import { GENERATED_MARK } from "../../model/text.ts";

export type Files = ReadonlyMap<string, string | Uint8Array>;

const MARK_WITHIN = 400;

/** Writes every file beside its place and only then moves them in, so a full disk leaves the earlier ones whole. */
export function writeAtomically(files: Files): void {
  const drafts = new Map<string, string>();
  let current = "";
  try {
    for (const [file, content] of files) {
      current = file;
      const earlier = statSync(file, { throwIfNoEntry: false });
      const target = earlier ? realpathSync(file) : file;
      const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
      makeFolder(dirname(target));
      drafts.set(target, draft);
      writeFileSync(draft, content, { mode: earlier?.mode });
      if (earlier) chmodSync(draft, earlier.mode);
    }
    for (const [target, draft] of drafts) renameSync(draft, target);
  } catch (error) {
    for (const draft of drafts.values()) rmSync(draft, { force: true });
    throw cannotWrite(current, error);
  }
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
    foreign = [...names].map((name) => join(folder, name)).find((file) => existsSync(file) && !isGenerated(file));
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
  return new RunError(`cannot write ${path}: ${messageOf(error)}`, "choose a folder that can be written and has room");
}
