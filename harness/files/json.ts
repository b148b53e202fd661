import { printParseErrorCode, visit } from "jsonc-parser";
import { FileError } from "../../model/errors.ts";
import { clip } from "../../model/text.ts";
import { LIMITS } from "../limits.ts";
import { fixForPasted } from "./pasted.ts";
import { readText } from "./read.ts";

const JSON_FIX = "use double quotes, and no comments, trailing commas, NaN or Infinity";

export function readJson(file: string, limit?: number, nesting: number = LIMITS.nesting): unknown {
  const text = readText(file, limit);
  const fail = (line: number, problem: string, fix: string): never => {
    throw new FileError([{ file, line: line + 1, problem, fix }]);
  };

  if (text.trim() === "") fail(0, "the file is empty", "check that it was saved whole");

  // JSON.parse gives no line for a mistake, and has no limit on nesting, so a scan goes first.
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > nesting) fail(line, `it nests deeper than ${nesting} levels, the limit`, "flatten it");
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError: (code, offset, length, line) => {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const found = length > 0 ? ` at ${clip(text.slice(offset, offset + length), 40)}` : "";
        fail(line, `this is not JSON: ${cause}${found}`, fixForPasted(text, offset) ?? JSON_FIX);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
