/** Reports and other files that ruleproof may write again. A mark near the top tells them from the user's own. */

import { closeSync, existsSync, openSync, readSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { RunError } from "../../model/errors.ts";
import { GENERATED_MARK } from "../../model/text.ts";
import { isTaken } from "./paths.ts";
import { cannotWrite, checkFolder, checkWritable, type Files, writeAtomically } from "./write.ts";

const MARK_WITHIN = 400;

/** The files go by their paths from `folder`. */
export function writeGenerated(folder: string, files: Files): void {
  checkGenerated(folder, files.keys());
  writeAtomically(new Map([...files].map(([name, content]) => [join(folder, name), content])));
}

/** Refuses a folder that cannot be made or written, or in which one of these names is somebody else's file. */
export function checkGenerated(folder: string, names: Iterable<string>): void {
  checkFolder(folder);
  for (const name of names) {
    const file = join(folder, name);
    if (isTaken(file) && !isGenerated(file))
      throw new RunError(
        `${file}: ruleproof did not write this file, and will not replace it`,
        "move it, or choose another --out",
      );
    checkWritable(file);
  }
}

/** Removes a file that ruleproof generated, and no other. Behind a link, the file goes and the link stays. */
export function removeGenerated(file: string): void {
  try {
    if (isGenerated(file)) rmSync(realpathSync(file));
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

function isGenerated(file: string): boolean {
  if (!existsSync(file) || !statSync(file).isFile()) return false;
  const head = Buffer.alloc(MARK_WITHIN);
  const descriptor = openSync(file, "r");
  readSync(descriptor, head);
  closeSync(descriptor);
  return head.includes(GENERATED_MARK);
}
