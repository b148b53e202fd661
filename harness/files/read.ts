import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FileError, messageOf, RunError } from "../../model/errors.ts";
import { LIMITS, megabytes } from "../limits.ts";

export function readBytes(file: string, limit: number = LIMITS.fileSize): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new RunError(`${file}: this is not a file`, "give the path of a file");
    if (stats.size > limit) throw new RunError(`${file}: the file is over ${megabytes(limit)}, the limit`, "split it");
    return readFileSync(file);
  } catch (error) {
    if (error instanceof RunError) throw error;
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new RunError(`${file}: ${missing ? "there is no such file" : messageOf(error)}`, "check the path");
  }
}

/** UTF-8, or whichever encoding a byte order mark names. */
export function readText(file: string, limit?: number): string {
  return legacyHookDecode(readBytes(file, limit), "utf-8");
}

/** For a file that will be written back, where whatever could not be read would be lost. */
export function readTextToEdit(file: string): string {
  const text = readText(file);
  const unread = text.indexOf("\ufffd");
  if (unread < 0 || isUtf8(readBytes(file))) return text;
  const problem = "this line is not UTF-8, and rewriting the file would spoil it";
  throw new FileError([{ file, line: lineAt(text, unread), problem, fix: "save the file as UTF-8" }]);
}

/** The line, from 1, that holds an offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
