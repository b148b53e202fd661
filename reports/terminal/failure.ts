import type { Failure } from "../../model/results.ts";
import { printable, printableLines } from "../../model/text.ts";
import { describeStep } from "../failures.ts";
import { viewOf } from "../games/index.ts";
import { indent } from "./style.ts";

/** What went wrong in one case, as plain text that is safe to print. */
export function failureText(suite: string, failure: Failure): string[] {
  const { message, differences, stderr } = failure;
  return [
    `${describeStep(suite, failure)}:${message ? ` ${message}` : ""}`,
    ...indent(
      differences.flatMap(({ path, expected, actual }) => [path, `  expected  ${expected}`, `  actual    ${actual}`]),
    ),
    ...failurePicture(suite, failure),
    ...(stderr?.trim() ? ["end of the adapter's stderr", ...indent(printableLines(stderr))] : []),
  ].map(printable);
}

export function failurePicture(suite: string, { playback }: Failure): string[] {
  const frame = playback?.frames.at(-1);
  const before = playback?.frames.slice(0, -1).findLast(({ actual }) => actual?.state)?.actual?.state;
  return playback && frame ? viewOf(suite).failureLines(playback.setup, before, frame) : [];
}
