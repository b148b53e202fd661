import type { Failure } from "../../model/results.ts";
import { printable, printableLines } from "../../model/text.ts";
import { describeLeak, describeStep, failurePicture } from "../failures.ts";
import { narrationOf } from "../narration.ts";
import { sentenceLine } from "../sentences.ts";
import { indent } from "./style.ts";

const MOST_SENTENCES = 9;

/** What went wrong in one case, as plain text that is safe to print. */
export function failureText(suite: string, failure: Failure): string[] {
  const { message, differences, stderr, leak, playback } = failure;
  const narration = playback ? narrationOf(suite, playback, MOST_SENTENCES) : [];
  return [
    ...(leak ? [describeLeak(leak)] : []),
    `${describeStep(suite, failure)}:${message ? ` ${message}` : ""}`,
    ...indent(
      differences.flatMap(({ path, expected, actual }) => [path, `  expected  ${expected}`, `  actual    ${actual}`]),
    ),
    ...failurePicture(suite, failure),
    ...(narration.length > 0
      ? ["on the reference", ...indent(narration.map((sentence) => sentenceLine(sentence)))]
      : []),
    ...(stderr?.trim() ? ["end of the adapter's stderr", ...indent(printableLines(stderr))] : []),
  ].map(printable);
}
