import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { FileError, type Mistake, messageOf, RunError } from "../../model/errors.ts";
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

export const NOT_TEXT: Pick<Mistake, "problem" | "fix"> = {
  problem: "this line is not UTF-8, nor UTF-16 with a byte order mark",
  fix: "save the file as UTF-8",
};

/** For a file that begins with these bytes: UTF-8, or what a byte order mark names. It throws on anything else. */
export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
}

export function readText(file: string, limit?: number): string {
  const bytes = readBytes(file, limit);
  const decoder = decoderFor(bytes);
  try {
    return decoder.decode(bytes);
  } catch {
    throw new FileError([{ file, line: unreadableLine(bytes, decoder.encoding), ...NOT_TEXT }]);
  }
}

/** The line, from 1, of the first bytes that are no text. */
export function unreadableLine(bytes: Uint8Array, encoding: string): number {
  const text = legacyHookDecode(bytes, encoding);
  return lineAt(text, Math.max(text.indexOf("\ufffd"), 0));
}

/** The line, from 1, that holds an offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
