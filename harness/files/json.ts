import { printParseErrorCode, visit } from "jsonc-parser";
import { FileError } from "../../model/errors.ts";
import { LIMITS } from "../limits.ts";
import { readText } from "./read.ts";

export function readJson(file: string, limit?: number, nesting: number = LIMITS.nesting): unknown {
  const text = readText(file, limit);
  const fail = (line: number, problem: string, fix: string): never => {
    throw new FileError([{ file, line: line + 1, problem, fix }]);
  };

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
      onError: (code, _offset, _length, line) => {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        fail(line, `this is not JSON: ${cause}`, "use double quotes, and no comments or trailing commas");
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
