import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Case, checksSomething, type Moment, type Source } from "../../model/case.ts";
import { PROTOCOL_ERRORS } from "../../model/error-codes.ts";
import { FileError, messageOf } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { suggest } from "../../model/hints.ts";
import type { Suite } from "../../model/suite.ts";
import { SUITES } from "../../model/suites.ts";
import { versionIn } from "../../model/versions.ts";
import { linesOf } from "../files/lines.ts";
import { parseWithinNesting, TOO_DEEP } from "../files/nesting.ts";
import { fixForPasted } from "../files/pasted.ts";
import { NotText } from "../files/read.ts";
import { LIMITS } from "../limits.ts";
import { pathOf } from "../package.ts";

/** The original's answer depends on hash order, or on a point that the spec leaves open. */
const ADVISORY_TAGS = ["order-dependent", "open-point"];

export type RecordingFile = Omit<Source, "line">;

const FORMAT = "write {id, suite, tags, setup, start: RESULT, steps: [{action, result: RESULT}]} on one line";
const WHOLE = "check that the file is whole, and is JSON Lines";

const ONE_A_LINE = "write each recording on one line, with no list around them and no comma between";

const LAYOUT_FIXES: readonly [sign: RegExp, fix: string][] = [
  [/^(?:\[|\{$)|\},$/, ONE_A_LINE],
  [/^(?:#|\/\/)/, "remove the comment"],
  [/\}\r\{/, "end the lines with LF or CRLF"],
];

class BadRecording extends Error {
  readonly fix: string;

  constructor(problem: string, fix: string = FORMAT) {
    super(problem);
    this.fix = fix;
  }
}

/** One recording at a time, so that memory does not grow with the file. */
export async function* readRecordings(origin: RecordingFile): AsyncGenerator<Case> {
  for await (const { text, line } of recordingLines(origin)) yield recordingAt(text, { ...origin, line });
}

/** The lines that hold a recording, unread. A file that has none is refused. */
async function* recordingLines(origin: RecordingFile): AsyncGenerator<{ text: string; line: number }> {
  const file = pathOf(origin);
  const stored = createReadStream(file);
  // An error in either stream reaches the loop below, which is why the callback has nothing to do.
  const bytes: Readable = /\.gz$/i.test(file)
    ? pipeline(stored, createGunzip({ chunkSize: 256 * 1024 }), () => {})
    : stored;
  let [line, isEmpty] = [1, true];
  try {
    for await (const written of linesOf(bytes)) {
      const text = written.trim();
      isEmpty &&= text === "";
      if (text !== "") yield { text, line };
      line += 1;
    }
  } catch (error) {
    if (error instanceof NotText) throw error.in(file, line - 1);
    throw new FileError([{ file, line, problem: messageOf(error), fix: WHOLE }]);
  }
  if (isEmpty) throw new FileError([{ file, line: 1, problem: "the file holds no recording", fix: FORMAT }]);
}

export function recordingAt(text: string, source: Source): Case {
  try {
    return readRecording(text, source);
  } catch (error) {
    const { message: problem, fix } = error instanceof BadRecording ? error : notJson(text, error);
    throw new FileError([{ file: pathOf(source), line: source.line, problem, fix }]);
  }
}

function notJson(text: string, error: unknown): BadRecording {
  const layoutFix = LAYOUT_FIXES.find(([sign]) => sign.test(text))?.[1];
  return new BadRecording(`this line is not JSON: ${messageOf(error)}`, layoutFix ?? fixForPasted(text) ?? WHOLE);
}

function readRecording(text: string, source: Source): Case {
  const recording: unknown = source.bundled ? JSON.parse(text) : parseWithinNesting(text);
  if (recording === undefined) throw new BadRecording(`it ${TOO_DEEP}`, "flatten it");
  if (Array.isArray(recording)) throw new BadRecording("this line holds a list", ONE_A_LINE);
  const id = isMap(recording) && typeof recording.id === "string" && recording.id.trim();
  if (!id) throw new BadRecording('the recording has no "id"');
  const { setup, start, steps, tags } = recording;
  const suite = SUITES.get(String(recording.suite));
  if (!suite)
    throw new BadRecording(`there is no suite "${recording.suite}"`, suggest(String(recording.suite), SUITES.keys()));
  if (setup === undefined || !Array.isArray(steps)) throw new BadRecording('the recording lacks "setup" or "steps"');
  if (steps.length > LIMITS.steps) throw new BadRecording(`it has over ${LIMITS.steps} steps, the limit`, "split it");

  const readStep = (step: unknown, index: number): Moment => {
    if (!isMap(step) || step.action === undefined) throw new BadRecording(`step ${index + 1} has no "action"`);
    return { action: step.action, ...readResult(step.result, suite, `the result of step ${index + 1}`) };
  };
  const moments = [readResult(start, suite, '"start"'), ...steps.map(readStep)];
  if (!moments.some(checksSomething)) throw new BadRecording("the recording expects nothing");
  const advisory = (Array.isArray(tags) && ADVISORY_TAGS.some((tag) => tags.includes(tag))) || undefined;
  return {
    id,
    suite: suite.name,
    version: versionIn(suite, setup),
    kind: "recording",
    covers: [],
    advisory,
    source,
    setup,
    moments,
  };
}

function readResult(result: unknown, suite: Suite, subject: string): Moment {
  const refuse = (): BadRecording =>
    new BadRecording(`${subject} is not a RESULT`, "give {state}, {error: {code}} or both");
  if (!isMap(result)) throw refuse();
  // Null stands for absent, as it does in an adapter's reply.
  const [state, error] = [result.state ?? undefined, result.error ?? undefined];
  const code = isMap(error) && typeof error.code === "string" ? error.code : undefined;
  if ((state !== undefined && !isMap(state)) || (error !== undefined && !code) || (!state && !code)) throw refuse();
  if (code && PROTOCOL_ERRORS.includes(code))
    throw new BadRecording(`${subject} is "${code}", which says nothing of the game`, "leave this recording out");
  const unknown = Object.keys(state ?? {}).find((field) => !Object.hasOwn(suite.fields, field));
  if (unknown)
    throw new BadRecording(
      `${subject} has the unknown field "${unknown}"`,
      suggest(unknown, Object.keys(suite.fields)),
    );
  return { expect: state, error: code };
}
