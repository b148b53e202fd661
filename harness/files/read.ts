import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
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

/** Bytes that are no text. `line` counts from 1, within the bytes that were being decoded. */
export class NotText extends Error {
  readonly line: number;

  constructor(line: number) {
    super("this line is not UTF-8, nor UTF-16 with a byte order mark");
    this.line = line;
  }

  in(file: string, linesBefore = 0): FileError {
    return new FileError([
      { file, line: linesBefore + this.line, problem: this.message, fix: "save the file as UTF-8" },
    ]);
  }
}

/** Decodes a file that begins with these bytes, whole or in parts: as UTF-8, or as what a byte order mark names. */
export function decoderFor(start: Uint8Array): (bytes: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
  return (bytes, stream = false) => {
    let text: string;
    try {
      text = decoder.decode(bytes, { stream });
    } catch {
      // A part may begin within a character.
      const loose = legacyHookDecode(bytes, decoder.encoding).replace(/^\ufffd+/, "");
      throw new NotText(lineAt(loose, Math.max(loose.indexOf("\ufffd"), 0)));
    }
    // UTF-16 without its mark is valid UTF-8, full of NULs.
    if (text.includes("\0")) throw new NotText(lineAt(text, text.indexOf("\0")));
    return text;
  };
}

export function readText(file: string, limit?: number): string {
  const bytes = readBytes(file, limit);
  try {
    return decoderFor(bytes)(bytes);
  } catch (error) {
    throw error instanceof NotText ? error.in(file) : error;
  }
}

/** The line, from 1, that holds an offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
